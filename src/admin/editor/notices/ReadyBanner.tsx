import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { truncate } from '../../../lib/text.ts';
import { issuePath } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Notice } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { openIssue, publish } from '../commands.ts';
import { editor } from '../this-tab.ts';
import { $subject, goTo } from '../view.ts';

export function ReadyBanner(): ReactNode {
  const ready = useStore(editor.$ready);
  const subject = useStore($subject);
  if (!ready) return null;

  const { id, title, published } = ready;
  const actions = (
    <>
      {/* The toolbar's button is gone once another issue is being written. */}
      {!published && subject?.id !== id && (
        <CommandButton command={`publish ${id}`} onClick={() => void publish(ready)}>
          Publish "{truncate(title, 24)}"
        </CommandButton>
      )}
      <CommandButton
        command={`open ${id}`}
        onClick={() => void openIssue(id).then(() => goTo({ field: 'title' }))}
      >
        Continue editing
      </CommandButton>
    </>
  );

  return (
    <div ref={bringIntoSight}>
      {published ? (
        <Notice tone="success" actions={actions}>
          "{title}" is published.{' '}
          <ExternalLink href={issuePath(ready.slug)} className="link">
            Open its page
          </ExternalLink>
        </Notice>
      ) : (
        <Notice title="Newsletter Ready" actions={actions}>
          "{title}" is saved as a draft. Publish Live makes it visible on the main page.
        </Notice>
      )}
    </div>
  );
}

/** The form has just been emptied, maybe far down the page. The banner says where its text went. */
function bringIntoSight(banner: HTMLElement | null): void {
  banner?.scrollIntoView({ block: 'end' });
}
