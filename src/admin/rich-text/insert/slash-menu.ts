import { Extension } from '@tiptap/core';
import { ReactRenderer } from '@tiptap/react';
import { Suggestion, type SuggestionOptions, type SuggestionProps } from '@tiptap/suggestion';
import { type Insertion, matching } from './insertions.ts';
import { optionId, SLASH_LIST_ID, SlashList } from './SlashList.tsx';

/** A `/` alone on its line lists what can be inserted. `/etc/passwd` finds nothing, and stays text. */
export function slashMenu(insertions: Insertion[]): Extension {
  return Extension.create({
    name: 'slashMenu',
    // Before everything else that answers Enter.
    priority: 1200,

    addProseMirrorPlugins() {
      return [
        Suggestion<Insertion, Insertion>({
          editor: this.editor,
          char: '/',
          startOfLine: true,
          floatingUi: { strategy: 'fixed' },
          allow({ state, range }) {
            const { parent } = state.doc.resolve(range.from);
            const isAlone = parent.content.size === range.to - range.from;
            const isFound = matching(insertions, parent.textContent.slice(1)).length > 0;
            return parent.type.name === 'paragraph' && isAlone && isFound;
          },
          command({ editor, range, props: insertion }) {
            editor.commands.deleteRange(range);
            insertion.run(editor);
          },
          render: () => showList(insertions),
        }),
      ];
    },
  });
}

type Renderer = ReturnType<NonNullable<SuggestionOptions<Insertion, Insertion>['render']>>;

function showList(insertions: Insertion[]): Renderer {
  let list: ReactRenderer | undefined;
  let unmount: (() => void) | undefined;
  let suggestion: SuggestionProps<Insertion, Insertion>;
  let items: Insertion[] = [];
  let active = 0;

  function show(index: number): void {
    active = (index + items.length) % items.length;
    list?.updateProps({ items, active, onChoose: suggestion.command });
    suggestion.editor.view.dom.setAttribute('aria-controls', SLASH_LIST_ID);
    suggestion.editor.view.dom.setAttribute('aria-activedescendant', optionId(active));
  }

  function update(next: typeof suggestion): void {
    const isSameQuery = list && next.query === suggestion.query;
    suggestion = next;
    items = matching(insertions, next.query);
    list ??= new ReactRenderer(SlashList, {
      editor: next.editor,
      props: { items, active: 0, onChoose: next.command },
      className: 'z-40',
    });
    unmount ??= next.mount(list.element);
    show(isSameQuery ? active : 0);
  }

  return {
    onStart: update,
    onUpdate: update,

    onKeyDown({ event: { key } }) {
      const chosen = list && items[active];
      if (!chosen) return false;

      if (key === 'ArrowDown') show(active + 1);
      else if (key === 'ArrowUp') show(active - 1);
      else if (key === 'Enter' || key === 'Tab') suggestion.command(chosen);
      else return false;
      return true;
    },

    onExit({ editor }) {
      unmount?.();
      list?.destroy();
      list = unmount = undefined;
      if (editor.isDestroyed) return;

      editor.view.dom.removeAttribute('aria-controls');
      editor.view.dom.removeAttribute('aria-activedescendant');
    },
  };
}
