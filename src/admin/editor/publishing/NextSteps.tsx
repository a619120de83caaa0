import { useStore } from '@nanostores/react';
import { ArrowUpRight, CalendarClock, Globe, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { IssueRecord } from '../../../contract/issues.ts';
import type { SiteStatus } from '../../../contract/site.ts';
import { issuePath } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { useQuery } from '../../api/index.ts';
import { Button, Time } from '../../components/index.ts';
import { PreviewLinkButton } from '../../preview-link/PreviewLinkButton.tsx';
import { CopyButton } from '../../sending/CopyButton.tsx';
import { SendingPanel } from '../../sending/SendingPanel.tsx';
import { $site } from '../../site.ts';
import { CommandButton } from '../CommandButton.tsx';
import { reset, unpublish, unschedule } from '../commands.ts';
import { Opening, Step } from './parts.tsx';

const SITE_STATES: Record<SiteStatus['state'], string> = {
  building: 'It can be read now. The main page, the archive and the feeds follow in a moment.',
  live: 'It can be read, and the archive and the feeds have it.',
  failed: 'It can be read, but the rest of the site could not be rebuilt. See the site’s state.',
};

interface Props {
  issue: IssueRecord;
  onReschedule(): void;
}

/** For an issue that is live or scheduled. */
export function NextSteps({ issue, onReschedule }: Props): ReactNode {
  const { id, published, scheduledFor } = issue;
  const path = issuePath(issue.slug);
  const address = (useStore($site).url || location.origin) + path;
  const state = useQuery('GET /api/admin/site-status').data?.state;

  return (
    <>
      <Opening>{published ? 'It’s published.' : 'It’s scheduled.'}</Opening>
      {!published && scheduledFor && (
        <Step icon={CalendarClock} title="When">
          <p className="leading-7">
            Scheduled for <Time value={scheduledFor} />. It will be published without you.
          </p>
          <div className="flex flex-wrap gap-2">
            <Button size="small" onClick={onReschedule}>
              Reschedule or publish now
            </Button>
            <CommandButton command={`unschedule ${id}`} onClick={() => void unschedule(id)}>
              Cancel schedule
            </CommandButton>
          </div>
        </Step>
      )}
      <Step icon={Globe} title="The page">
        <div className="space-y-1 pt-1">
          <p className="font-medium wrap-anywhere">{address}</p>
          <p role="status" className="text-muted">
            {published ? state && SITE_STATES[state] : 'This address works once it is published.'}
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {published && (
            <Button asChild size="small" variant="primary" icon={ArrowUpRight}>
              <ExternalLink href={path}>Open its page</ExternalLink>
            </Button>
          )}
          <CopyButton size="small" what="link" text={address} />
        </div>
      </Step>
      <section className="space-y-4 border-t py-5">
        <h4 className="flex items-center gap-2 font-semibold">
          <Mail className="size-4 text-muted" />
          Send and share
        </h4>
        <SendingPanel issueId={id} version={issue.version} />
      </section>

      <div className="flex flex-wrap gap-2 border-t pt-5">
        <Button onClick={() => void reset()}>Start the next issue</Button>
        {published ? (
          <CommandButton
            command={`unpublish ${id}`}
            size="normal"
            variant="ghost"
            onClick={() => void unpublish(issue)}
          >
            Unpublish
          </CommandButton>
        ) : (
          <PreviewLinkButton variant="ghost" issueId={id} />
        )}
      </div>
    </>
  );
}
