import type { ReactNode } from 'react';
import { useQuery } from '../api/index.ts';
import { Card } from '../components/index.ts';

export function BackupCard(): ReactNode {
  const platform = useQuery('GET /api/admin/site-status').data?.platform;

  return (
    <Card title="Backups">
      <div className="space-y-3 text-muted">
        {platform === 'local' && (
          <p>
            While its scheduler is on, this site writes a backup every day to{' '}
            <Code>DATA_DIR/backups</Code> and keeps seven. Copy that folder to another machine now
            and then.
          </p>
        )}
        {platform === 'netlify' && (
          <p>
            Netlify makes no backups for you. Make them on your own computer, with{' '}
            <Code>DATABASE_URL</Code> set to this site's database, and <Code>NETLIFY_SITE_ID</Code>{' '}
            and <Code>NETLIFY_AUTH_TOKEN</Code> for its pictures.
          </p>
        )}
        <p>
          <Code>watchdesk backup FILE</Code> saves everything, also while the site runs.{' '}
          <Code>watchdesk restore FILE</Code> loads it into an empty site.
        </p>
        <p>
          A backup holds credential hashes and the secrets of second factors, so the portal never
          hands one out.
        </p>
      </div>
    </Card>
  );
}

function Code({ children }: { children: string }): ReactNode {
  return (
    <code className="whitespace-nowrap rounded bg-sunken px-1 py-0.5 font-mono text-ink text-xs">
      {children}
    </code>
  );
}
