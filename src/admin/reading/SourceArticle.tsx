import { BadgeCheck, ExternalLink as LinkIcon, LoaderCircle } from 'lucide-react';
import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Source } from '../../contract/reading.ts';
import { addressKey } from '../../lib/urls.ts';
import { ExternalLink } from '../../ui/ExternalLink.tsx';
import { Badge, Button, classes, Time } from '../components/index.ts';
import { fetchSource, useFetch } from './use-reading.ts';

interface Props {
  source: Source;
  /** Its place among the story's sources. */
  index: number;
  /** The story's own title stands just above, and says the same. */
  repeatsTitle: boolean;
  /** It has come since the editor read the story. */
  isNew: boolean;
  /** Its page is about to be fetched. */
  isAwaited: boolean;
  isLead: boolean;
  onMakeLead(): void;
}

export function SourceArticle(props: Props): ReactNode {
  const { source, index, repeatsTitle, isNew, isLead, onMakeLead } = props;
  const { name, url, title, publishedAt, isPrimary, html } = source;

  return (
    <article aria-label={name} className="scroll-mt-10 border-t pt-3 pb-6">
      <div className="mb-3 flex min-h-8 items-center gap-x-2 text-muted text-small">
        <p className="flex min-w-0 flex-wrap items-center gap-x-2">
          <span className="font-semibold text-ink wrap-anywhere">{name}</span>
          {publishedAt && <Time value={publishedAt} as="date" />}
          {isPrimary && (
            <Badge tone="success">
              <BadgeCheck />
              Primary source
            </Badge>
          )}
          {isNew && <Badge tone="accent">New</Badge>}
        </p>
        <span className="-mr-2 ml-auto flex shrink-0 items-center">
          {isLead && (
            <Badge tone="accent" className="mr-1">
              Lead source
            </Badge>
          )}
          {!isLead && url && (
            <Button variant={isPrimary ? 'secondary' : 'ghost'} size="small" onClick={onMakeLead}>
              Make lead source
            </Button>
          )}
          {url && (
            <Button asChild variant="ghost" size="small" icon={LinkIcon} className="px-2">
              <ExternalLink href={url} aria-label={`Open the page of ${name}`} title={url} />
            </Button>
          )}
        </span>
      </div>

      <h4
        className={classes(
          'wrap-anywhere',
          // A page that was never read has only its address for a title.
          url && title === addressKey(url)
            ? 'text-muted'
            : 'font-semibold text-lg leading-snug tracking-tight',
          repeatsTitle ? 'sr-only' : 'mb-3',
        )}
      >
        {title}
      </h4>
      {html ? <Text html={html} index={index} /> : <Excerpt {...props} />}
      {source.origin === 'feed' && url && <FromFeed source={source} />}
    </article>
  );
}

/** Memoised, since setting the markup again would end the selection. */
const Text = memo(function Text({ html, index }: { html: string; index: number }): ReactNode {
  const body = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    for (const link of body.current?.querySelectorAll('a') ?? []) {
      Object.assign(link, { target: '_blank', rel: 'noopener noreferrer', title: link.href });
    }
  }, [html]);

  return (
    <div
      ref={body}
      data-source={index}
      className="prose reading"
      // Our renderer has sanitised it.
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
});

function Excerpt({ source, index, isAwaited }: Props): ReactNode {
  const { url, excerpt, problem } = source;
  const { pending, failure } = useFetch(source);
  const reason = failure ?? problem?.message;

  return (
    <>
      {excerpt && (
        <p data-source={index} className="prose reading mb-4">
          {excerpt}
        </p>
      )}
      {pending || (isAwaited && !reason) ? (
        <p role="status" className="flex items-center gap-2 text-muted">
          <LoaderCircle className="size-4 animate-spin" />
          Fetching the article...
        </p>
      ) : (
        <div className="space-y-2 rounded-lg bg-sunken p-3">
          <p className="text-muted text-small wrap-anywhere">
            {reason} {excerpt ? 'Only the feed’s excerpt is at hand.' : 'No text is at hand.'}
          </p>
          {url && (
            <div className="flex gap-1">
              <Button asChild size="small" icon={LinkIcon}>
                <ExternalLink href={url}>Open the page</ExternalLink>
              </Button>
              <Button variant="ghost" size="small" onClick={() => fetchSource(source)}>
                {reason ? 'Try again' : 'Fetch the article'}
              </Button>
            </div>
          )}
        </div>
      )}
    </>
  );
}

/** Some feeds cut a text without saying so. */
function FromFeed({ source }: { source: Source }): ReactNode {
  const { pending } = useFetch(source);

  return (
    <p className="mt-5 flex flex-wrap items-center gap-x-1 text-muted text-xs">
      This is the text of the feed.
      <Button
        variant="ghost"
        size="small"
        pending={pending}
        onClick={() => fetchSource(source)}
        className="text-xs"
      >
        Look for more on the page
      </Button>
    </p>
  );
}
