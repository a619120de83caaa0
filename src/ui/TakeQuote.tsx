import type { ReactNode } from 'react';
import type { Mention } from '../contract/reference.ts';
import type { Take } from '../contract/take.ts';
import { issueLabel } from '../lib/issue-number.ts';

/** The latest issue's. Within it, a story with the name in its title comes before one that mentions it. */
export function leadingTake(coverage: Mention[], name: string): Take | undefined {
  const rankOf = ({ url, title }: Take): number =>
    url.includes('#') ? 1 + +title.includes(name) : 0;

  return coverage
    .flatMap(({ take }) => take ?? [])
    .sort((a, b) => b.issueNumber - a.issueNumber || rankOf(b) - rankOf(a))[0];
}

interface Props {
  take: Take;
  /** Of the card that it stands on. */
  headline?: string;
}

export function TakeQuote({ take, headline }: Props): ReactNode {
  const { url, issueNumber, title, text } = take;
  const isCompact = headline !== undefined;
  // A brief's title is its first words, and one that the editor left as picked only repeats the headline.
  const hasTitle = !isCompact && !text.startsWith(title.replace(/…$/, ''));
  const isRepeat = isCompact && text.replace(/\.? \([^()]*\)$/, '') === headline;

  return (
    <figure
      className={`space-y-1 rounded-r-lg border-l-3 border-accent bg-accent-soft wrap-anywhere ${isCompact ? 'px-3 py-2.5 text-sm' : 'px-4 py-3'}`}
    >
      <figcaption>
        <a href={url} className="group block">
          <span className="eyebrow text-accent underline-offset-2 group-hover:underline">
            Our take · {issueLabel(issueNumber) || 'From an issue'} →
          </span>
          <span className={hasTitle ? 'headline mt-1 block text-xl leading-snug' : 'sr-only'}>
            {' '}
            {title}
          </span>
        </a>
      </figcaption>
      {text && !isRepeat && (
        <blockquote className={`max-w-3xl leading-relaxed ${isCompact ? 'line-clamp-6' : ''}`}>
          {text}
        </blockquote>
      )}
    </figure>
  );
}
