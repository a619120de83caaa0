import { useStore } from '@nanostores/react';
import type { KeyboardEvent, ReactNode } from 'react';
import { editForm } from '../commands.ts';
import { editor } from '../this-tab.ts';
import { goTo, hasRoomForPanel } from '../view.ts';
import { bind } from './bind.ts';

export function Masthead(): ReactNode {
  const { form, issue } = useStore(editor.$state);

  function onTitleKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;

    event.preventDefault();
    goTo({ field: 'summary' });
  }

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
        onKeyDown={onTitleKey}
      />
      <textarea
        rows={3}
        aria-label="Executive Summary"
        placeholder="Executive Summary: the week in two or three sentences"
        className="masthead-summary"
        {...bind(form, 'summary')}
      />
    </div>
  );
}
