import { useStore } from '@nanostores/react';
import type { Editor } from '@tiptap/core';
import { ListChecks } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { EmptyState } from '../../components/index.ts';
import { focusQuietly } from '../../components/Tabs.tsx';
import { IssueChecks } from '../publishing/IssueChecks.tsx';
import {
  $isPanelOpen,
  $openIssue,
  $panelTab,
  $screen,
  $warningCount,
  hasRoomForPanel,
  type PanelTab,
  uncoverText,
} from '../view.ts';
import { Details } from './Details.tsx';
import { Outline } from './Outline.tsx';
import { Sources } from './Sources.tsx';

export const PANEL_ID = 'editor-panel';

const LABELS: Record<PanelTab, string> = {
  details: 'Details',
  outline: 'Outline',
  checks: 'Checks',
  sources: 'Sources',
};

/** All that is not the text. It stands beside it in a wide window, and lies over it in a narrow one. */
export function Panel({ page }: { page: Editor }): ReactNode {
  const tab = useStore($panelTab);
  const isWriting = useStore($screen) === 'write';
  const isShown = useStore($isPanelOpen) && isWriting;
  const issue = useStore($openIssue);
  const warnings = useStore($warningCount);
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isShown && !hasRoomForPanel()) panel.current?.focus({ preventScroll: true });
  }, [isShown]);

  // Tab would lead through every story's controls on the way here.
  useEffect(() => {
    function enter({ key, ctrlKey, metaKey }: globalThis.KeyboardEvent): void {
      if (key !== '.' || !(ctrlKey || metaKey)) return;

      $isPanelOpen.set(true);
      requestAnimationFrame(() =>
        panel.current?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(),
      );
    }

    addEventListener('keydown', enter);
    return () => removeEventListener('keydown', enter);
  }, []);

  function leaveOnEscape({ key, defaultPrevented }: KeyboardEvent): void {
    if (key !== 'Escape' || defaultPrevented) return;

    uncoverText();
    requestAnimationFrame(() => page.view.focus());
  }

  return (
    <Tabs.Root
      ref={panel}
      id={PANEL_ID}
      role="region"
      aria-label="About this issue"
      tabIndex={-1}
      hidden={!isShown}
      data-tab={tab}
      className="editor-panel"
      value={tab}
      onValueChange={(id) => $panelTab.set(id as PanelTab)}
      onKeyDown={leaveOnEscape}
    >
      <Tabs.List aria-label="About this issue">
        {Object.entries(LABELS).map(([id, label]) => (
          <Tabs.Trigger key={id} value={id} onMouseDown={focusQuietly}>
            {label}
            {id === 'checks' && warnings > 0 && <span className="count"> {warnings}</span>}
          </Tabs.Trigger>
        ))}
      </Tabs.List>

      <Tabs.Content value="details">
        <Details />
      </Tabs.Content>
      <Tabs.Content value="outline">
        <Outline page={page} />
      </Tabs.Content>
      {/* Always there, since its tab shows their number. */}
      <Tabs.Content value="checks" forceMount hidden={tab !== 'checks'}>
        {issue ? (
          <IssueChecks issue={issue} />
        ) : (
          <EmptyState icon={ListChecks} title="Nothing to check yet">
            Start writing. Links, CVE ids and leftovers are checked as you go.
          </EmptyState>
        )}
      </Tabs.Content>
      <Tabs.Content value="sources">
        <Sources />
      </Tabs.Content>
    </Tabs.Root>
  );
}
