import { useStore } from '@nanostores/react';
import { ExternalLink } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { IssueRecord } from '../../contract/issues.ts';
import {
  NETWORKS,
  type Network,
  postFor,
  type Shareable,
  shareables,
} from '../../document/social-posts.ts';
import { useAction, useQuery } from '../api/index.ts';
import { Button, Field, LoadError, Loading, Select, Textarea, toast } from '../components/index.ts';
import { $site } from '../site.ts';
import { CopyButton } from './CopyButton.tsx';
import { copy } from './clipboard.ts';
import type { SavedIssue } from './SendingPanel.tsx';

/** A ready post for each network, about the published issue or one of its stories. */
export function SharePanel({ issueId, version }: SavedIssue): ReactNode {
  const { data, error, reload } = useQuery(
    'GET /api/admin/newsletters/:id',
    { params: { id: issueId } },
    { version, keepsPrevious: true },
  );

  if (error)
    return <LoadError title="The posts could not be written" error={error} onRetry={reload} />;
  if (!data) return <Loading>Writing the posts...</Loading>;
  if (data.published) return <Posts issue={data} />;

  return (
    <p className="text-muted">
      Publish the issue, and a post for LinkedIn, Mastodon and Bluesky will be ready here.
    </p>
  );
}

function Posts({ issue }: { issue: IssueRecord }): ReactNode {
  const site = useStore($site);
  const choices = useMemo(() => shareables(issue, site), [issue, site]);
  const [anchor, setAnchor] = useState('');
  const chosen = choices.find((choice) => choice.anchor === anchor) ?? choices[0];

  return (
    <div className="space-y-5">
      {choices.length > 1 && (
        <Field label="About">
          <Select value={anchor} onChange={({ target }) => setAnchor(target.value)}>
            {choices.map((choice) => (
              <option key={choice.anchor} value={choice.anchor}>
                {choice.anchor ? choice.title : 'The whole issue'}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {chosen &&
        NETWORKS.map((network) => (
          <Post key={network.name + chosen.url} network={network} about={chosen} />
        ))}
    </div>
  );
}

function Post({ network, about }: { network: Network; about: Shareable }): ReactNode {
  const { name, limit, takesText } = network;
  const [edited, setEdited] = useState<string>();
  const post = edited ?? postFor(network, about);
  const length = network.lengthOf(post);

  const copying = useAction(async () => {
    await copy({ 'text/plain': post });
    toast({ title: 'Post copied', description: `Paste it at ${name}.` });
  }, 'Failed to copy');

  return (
    <div className="space-y-2">
      <Field
        label={name}
        hint={`${length} of ${limit} characters.${takesText ? '' : ` ${name} takes only the link, so opening it copies the words.`}`}
        error={
          length > limit
            ? `${length} of ${limit} characters: ${length - limit} too many.`
            : undefined
        }
      >
        <Textarea
          rows={5}
          className="field-sizing-content max-h-64"
          value={post}
          onChange={({ target }) => setEdited(target.value)}
        />
      </Field>
      <div className="flex flex-wrap gap-2">
        <Button asChild icon={ExternalLink} onClick={() => takesText || copying.run()}>
          <a href={network.shareUrl(post, about.url, $site.get())} target="_blank" rel="noreferrer">
            Open {name}
          </a>
        </Button>
        <CopyButton variant="ghost" what={`${name} post`} text={post} />
      </div>
    </div>
  );
}
