import type { ReactNode } from 'react';
import type { Take } from '../contract/take.ts';
import { issueLabel } from '../lib/issue-number.ts';

interface Props {
  take: Take;
  /** For a card that has a headline of its own. */
  isCompact?: boolean;
}

export function TakeQuote({ take, isCompact = false }: Props): ReactNode {
  const { url, issueNumber, title, text } = take;
  // A brief's title is its first words.
  const hasTitle = !isCompact && !text.startsWith(title.replace(/…$/, ''));

  return (
    <figure
      className={`max-w-3xl space-y-1 rounded-r-lg border-l-3 border-accent bg-accent-soft wrap-anywhere ${isCompact ? 'px-3 py-2.5 text-sm' : 'px-4 py-3'}`}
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
      {text && (
        <blockquote className={`leading-relaxed ${isCompact ? 'line-clamp-6' : ''}`}>
          {text}
        </blockquote>
      )}
    </figure>
  );
}
