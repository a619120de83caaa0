import { useStore } from '@nanostores/react';
import type { KeyboardEvent, ReactNode } from 'react';
import { editForm } from '../commands.ts';
import { editor } from '../this-tab.ts';
import { $page, hasRoomForPanel, idOf } from '../view.ts';
import { bind } from './bind.ts';

export function Masthead(): ReactNode {
  const { form, issue } = useStore(editor.$state);

  return (
    <div className="masthead">
      <textarea
        rows={1}
        aria-label="Title"
        placeholder="Title"
        className="masthead-title"
        // On a small screen the keyboard would cover the page.
        // biome-ignore lint/a11y/noAutofocus: a blank page is there to be written on
        autoFocus={!issue && hasRoomForPanel()}
        {...bind(form, 'title')}
        onChange={({ target }) => editForm({ title: target.value.replace(/\n/g, ' ') })}
        onKeyDown={(event) => goOn(event, 'summary')}
      />
      <textarea
        rows={3}
        aria-label="Executive Summary"
        placeholder="Executive Summary: the week in two or three sentences"
        className="masthead-summary"
        {...bind(form, 'summary')}
        onKeyDown={(event) => goOn(event, 'content')}
      />
    </div>
  );
}

/** Title, summary and text are written as one page: Enter leads on, and so does ↓ at the end. */
function goOn(event: KeyboardEvent<HTMLTextAreaElement>, field: 'summary' | 'content'): void {
  const { key, shiftKey, nativeEvent, currentTarget } = event;
  const isAtEnd = currentTarget.selectionStart === currentTarget.value.length;
  const leaves = key === 'Enter' || (key === 'ArrowDown' && isAtEnd);
  if (!leaves || shiftKey || nativeEvent.isComposing) return;

  event.preventDefault();
  // Not by `goTo`, which waits a frame: a quick typist's next letter would stay behind.
  if (field === 'content') $page.get()?.reveal({ field });
  else document.getElementById(idOf({ field }))?.focus();
}
