import { type HtmlElement, isElement } from './dom.ts';

/** How editors without a real checkbox mark a task. The group matches if it is done. */
const TASK_MARKS = Object.entries({
  'aria-checked': /^(?:(true)|false)$/, // Google Docs, Lexical
  'data-checked': /^(?:(true)|false)$/, // Tiptap, Quill 1
  'data-list': /^(?:(checked)|unchecked)$/, // Quill 2
  'data-task-state': /^(?:(DONE)|TODO)$/, // Jira
  'data-tag': /^to-do(:completed)?$/, // OneNote
  style: /--en-checked:\s*(?:(true)|false)/, // Evernote
  class: /\b(?:checkbox-|listtype-task)(?:(on|done)|off)?(?<!-)(?: |$)/, // Notion, Dropbox Paper
});

/** Whether the task that begins here is done. Nothing for any other element. */
export function tickOf(element: HtmlElement): boolean | undefined {
  const { name, attribs, parent } = element;

  if (name === 'input') {
    // Pages also open their menus and side notes with a box, which a style sheet hides.
    const isBox = attribs.type?.toLowerCase() === 'checkbox' && !/toggle/.test(attribs.class ?? '');
    return isBox ? 'checked' in attribs : undefined;
  }
  // Confluence
  if ('data-inline-task-id' in attribs) return /\bchecked\b/.test(attribs.class ?? '');

  const list = name === 'li' && parent && isElement(parent) ? parent : undefined;
  return statedTick(element) ?? (list && statedTick(list));
}

function statedTick({ attribs }: HtmlElement): boolean | undefined {
  for (const [attribute, mark] of TASK_MARKS) {
    const match = mark.exec(attribs[attribute] ?? '');
    if (match) return match[1] !== undefined;
  }
  return undefined;
}
