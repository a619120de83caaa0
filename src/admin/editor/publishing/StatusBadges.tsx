import type { ReactNode } from 'react';
import type { IssueBrief } from '../../../contract/issues.ts';
import { issuePath } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Badge, Time } from '../../components/index.ts';

export function StatusBadges({ issue }: { issue: IssueBrief }): ReactNode {
  if (issue.published) {
    return (
      <>
        <Badge tone="success">Published</Badge>
        <ExternalLink
          href={issuePath(issue.slug)}
          title="Open its page"
          className="font-medium text-success text-xs leading-6 hover:underline"
        >
          ✓ Live
        </ExternalLink>
      </>
    );
  }

  return (
    <>
      <Badge>Draft</Badge>
      {issue.scheduledFor && (
        <Badge tone="accent">
          Scheduled for <Time value={issue.scheduledFor} />
        </Badge>
      )}
      {issue.stillPublic && (
        <Badge tone="warning" title="Its page goes when the site has been rebuilt.">
          still public
        </Badge>
      )}
    </>
  );
}
