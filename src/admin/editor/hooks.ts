import { useEffect, useState } from 'react';
import type { IssueBrief } from '../../contract/issues.ts';
import { $tab, setParameters, useParameter } from '../navigation.ts';
import { openIssue, save } from './commands.ts';
import { $issues, editor, lookForChanges } from './this-tab.ts';
import { watch } from './watch.ts';

/** `&issue=12` opens that issue, and follows whichever is opened next. True until the first is here. */
export function useIssueInAddress(): boolean {
  const wanted = Number(useParameter('issue'));
  const [isArriving, setIsArriving] = useState(() => isMissing(wanted));

  useEffect(() => {
    void Promise.resolve(isMissing(wanted) && openIssue(wanted)).then(() => {
      showOpenId();
      setIsArriving(false);
    });
  }, [wanted]);

  useEffect(
    () =>
      editor.$state.listen((state, before) => {
        if (state.issue?.id !== before?.issue?.id) showOpenId();
      }),
    [],
  );
  return isArriving;
}

function isMissing(id: number): boolean {
  return id > 0 && id !== editor.$state.get().issue?.id;
}

export function useSaveShortcut(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isHeld = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      if (!isHeld || event.key.toLowerCase() !== 's') return;

      event.preventDefault();
      if (!event.repeat) void save({ stay: true });
    }

    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Keeps the open issue up to date, and the list of issues, also as a scheduled one goes live. */
export function useStatusUpdates(): void {
  useEffect(() => {
    $issues.revalidate();
    const stop = watch(() => {
      if ($issues.get().data?.some(isDue)) $issues.revalidate();
      return lookForChanges();
    });

    return () => {
      stop();
      void editor.autosaveNow();
    };
  }, []);
}

function isDue({ scheduledFor }: IssueBrief): boolean {
  return scheduledFor !== null && new Date(scheduledFor) <= new Date();
}

function showOpenId(): void {
  if ($tab.get() !== 'editor') return;
  setParameters({ issue: editor.$state.get().issue?.id }, { replace: true });
}
