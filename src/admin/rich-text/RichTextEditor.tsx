import { EditorContent } from '@tiptap/react';
import { type ReactNode, useMemo, useState } from 'react';
import { EXTENSIONS } from './extensions.ts';
import { Hints } from './Hints.tsx';
import type { UnfinishedPicture } from './pictures/unfinished.ts';
import { Toolbar } from './Toolbar.tsx';
import { useMarkdownEditor } from './use-markdown-editor.ts';

interface Props {
  /** Markdown. */
  value: string;
  pictures?: UnfinishedPicture[];
  onChange(markdown: string, pictures?: UnfinishedPicture[]): void;
  /** The accessible name of the editable area. */
  label: string;
  /** The id of the editable area. */
  id: string;
}

/** Rich text over markdown, with the markdown itself a button away. */
export function RichTextEditor({ value, pictures, onChange, label, id }: Props): ReactNode {
  const [showsSource, setShowsSource] = useState(false);
  const hintsId = `${id}-hints`;

  const attributes = useMemo(
    () => ({
      id: showsSource ? `${id}-rich` : id,
      class: 'prose rich-text-area',
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-label': label,
      'aria-describedby': hintsId,
    }),
    [id, label, hintsId, showsSource],
  );
  const editor = useMarkdownEditor(value, onChange, attributes, EXTENSIONS, pictures);

  return (
    <div className="min-w-0">
      <div className="rich-text">
        <Toolbar
          editor={editor}
          showsSource={showsSource}
          onToggleSource={() => setShowsSource(!showsSource)}
        />
        <EditorContent editor={editor} hidden={showsSource} />
        {showsSource && (
          <textarea
            id={id}
            aria-label={`${label} as markdown`}
            className="rich-text-area field-sizing-content font-mono text-base sm:text-sm"
            value={value}
            onChange={(event) => onChange(event.target.value)}
            spellCheck={false}
          />
        )}
      </div>
      <Hints id={hintsId} />
    </div>
  );
}
