import { useStore } from '@nanostores/react';
import { ImageDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../lib/text.ts';
import { type RemainingLink, summariseCopy } from '../../substack/run-picture-copy.ts';
import { useQuery } from '../api/index.ts';
import { Button, Notice, Section } from '../components/index.ts';
import { $pictureCopy, copyPictures } from './picture-copy.ts';

/** Shown only while there is something to copy, or to tell. */
export function PicturesCard(): ReactNode {
  const state = useStore($pictureCopy);
  const issues = useQuery('GET /api/admin/import/pictures').data?.issues ?? 0;
  const result = state.step === 'report' ? state.result : undefined;
  const isRunning = state.step === 'running';
  if (issues === 0 && !isRunning && !result?.copied) return null;

  return (
    <Section
      title="Pictures of imported issues"
      description={
        issues > 0 &&
        `${counted(issues, 'issue links', 'issues link')} to pictures on other hosts. A copy shows in the issue itself, and lasts.`
      }
      actions={
        issues > 0 && (
          <Button icon={ImageDown} pending={isRunning} onClick={copyPictures}>
            {isRunning ? 'Copying...' : 'Copy Pictures'}
          </Button>
        )
      }
    >
      {state.step === 'running' && (
        <Notice title={state.progress || 'Copying the pictures'}>
          If you close the portal, you can go on from here later.
        </Notice>
      )}
      {state.step === 'stopped' && (
        <Notice tone="danger" title="The copying stopped">
          <p>{state.problem}</p>
          <p>What has arrived is kept, and Copy Pictures fetches only the rest.</p>
        </Notice>
      )}
      {result && (
        <Notice tone={result.links.length > 0 ? 'warning' : 'success'}>
          {summariseCopy(result)}
        </Notice>
      )}
      {result && result.links.length > 0 && <RemainingLinks links={result.links} />}
    </Section>
  );
}

function RemainingLinks({ links }: { links: RemainingLink[] }): ReactNode {
  return (
    <ul aria-label="Pictures that stay links" className="mt-1 divide-y divide-line">
      {links.map(({ title, url, reason }) => (
        <li key={title + url} className="py-3 last:pb-0">
          <p className="font-medium wrap-anywhere">{title}</p>
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            className="block truncate text-accent text-xs hover:underline"
          >
            {url}
          </a>
          <p className="mt-1 text-muted wrap-anywhere">{reason}</p>
        </li>
      ))}
    </ul>
  );
}
