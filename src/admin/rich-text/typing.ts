import { Extension, markInputRule } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { findAddresses } from '../../document/markdown/addresses.ts';

/**
 * Narrower than Tiptap's own rules, which would eat the punctuation of `__init__.py`, of
 * `*.exe,*.dll` and of PowerShell's ``I`E`X``. Underscores never format anything.
 */
const MARK_PATTERNS = {
  bold: /(?:^|\s)(\*\*([\p{L}\p{N}](?:[^*]*[^*\s/\\])?)\*\*)$/u,
  italic: /(?:^|\s)(\*(\p{L}(?:[^*]*[\p{L}\p{N}])?)\*)$/u,
  strike: /(?:^|\s)(~~([\p{L}\p{N}](?:[^~]*[^~\s])?)~~)$/u,
  code: /(?:^|[\s(])(`([^`\s](?:[^`]*[^`\s])?)`)$/,
};

export const Typing = Extension.create({
  name: 'typing',
  // Before the keymaps, which end Enter's turn.
  priority: 1100,

  addInputRules() {
    return Object.entries(MARK_PATTERNS).flatMap(([name, find]) => {
      const type = this.editor.schema.marks[name];
      return type ? markInputRule({ find, type }) : [];
    });
  },

  addProseMirrorPlugins() {
    // Only what was just typed becomes a link, so that a link which was removed stays removed.
    let typedUntil = -1;

    function linkTypedWord(view: EditorView): void {
      if (view.state.selection.head === typedUntil) linkLastWord(view);
      typedUntil = -1;
    }

    return [
      new Plugin({
        props: {
          handleTextInput(view, from, _to, text) {
            if (/^\s/.test(text)) linkTypedWord(view);
            else typedUntil = from + text.length;
          },
          handleKeyDown(view, { key }) {
            if (key === 'Enter') linkTypedWord(view);
          },
          handleDOMEvents: { blur: linkTypedWord },
        },
      }),
    ];
  },
});

function linkLastWord(view: EditorView): void {
  const { selection, schema, tr } = view.state;
  const { nodeBefore, parent, pos } = selection.$head;
  const isPlain = !nodeBefore?.marks.some(
    ({ type }) => type.name === 'code' || type.name === 'link',
  );
  if (!nodeBefore?.text || !isPlain || parent.type.spec.code) return;

  const word = nodeBefore.text.split(/\s/).at(-1) ?? '';
  const from = pos - word.length;
  for (const { href, start, end } of findAddresses(word)) {
    tr.addMark(from + start, from + end, schema.mark('link', { href }));
  }
  if (tr.docChanged) view.dispatch(tr);
}
