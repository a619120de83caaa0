import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outlet, StoryBlock } from '../../../document/story-block.ts';
import { CATEGORIES, SEVERITIES } from '../../../lib/rating.ts';
import { isWebUrl, safeUrl } from '../../../lib/urls.ts';
import { ExternalLink } from '../../../ui/ExternalLink.tsx';
import { Field, Input, Select, Textarea } from '../../components/index.ts';
import type { Binding } from '../form/bind.ts';
import { changeStory, isSourcesWords } from '../state/story-blocks.ts';
import { editor } from '../this-tab.ts';
import { idOf } from '../view.ts';
import { RewriteBadge } from './RewriteBadge.tsx';

type TextField = Exclude<
  keyof StoryBlock,
  'id' | 'otherOutlets' | 'showRating' | 'groupId' | 'excerpt'
>;

export function StoryFields({ story }: { story: StoryBlock }): ReactNode {
  const change = (changes: Partial<StoryBlock>): void =>
    changeStory(editor.$workingCopy.get(), story.id, changes);

  const id = (field: string): string => idOf({ field, storyId: story.id });
  const bind = (field: TextField): Binding => ({
    value: story[field],
    onChange: (event) => change({ [field]: event.target.value }),
  });

  return (
    <div className="grid grid-cols-2 gap-3 px-4 pb-4 text-[0.8125rem] sm:grid-cols-6 sm:px-5 xl:grid-cols-[4fr_5fr_4.5fr_4fr_3.2fr]">
      <Field id={id('title')} label="Story Title" className="col-span-full">
        <Input className="font-semibold" autoComplete="off" {...bind('title')} />
      </Field>
      <Field id={id('source')} label="Source" className="sm:max-xl:col-span-2">
        <Input {...bind('source')} />
      </Field>
      <Field id={id('sourceUrl')} label="Source URL" className="sm:max-xl:col-span-4">
        <Input type="url" placeholder="https://" autoComplete="off" {...bind('sourceUrl')} />
      </Field>
      <Field id={id('publishedDate')} label="Published Date" className="max-xl:col-span-2">
        <Input type="date" {...bind('publishedDate')} />
      </Field>
      <Field id={id('category')} label="Category" className="sm:max-xl:col-span-2">
        <Select className="max-sm:pr-6 max-sm:pl-2" {...bind('category')}>
          {CATEGORIES.map((category) => (
            <option key={category}>{category}</option>
          ))}
        </Select>
      </Field>
      <Field id={id('severity')} label="Severity" className="sm:max-xl:col-span-2">
        <Select className="capitalize max-sm:pr-6 max-sm:pl-2" {...bind('severity')}>
          {SEVERITIES.map((severity) => (
            <option key={severity}>{severity}</option>
          ))}
        </Select>
      </Field>
      <Field id={id('description')} label="Description" className="relative col-span-full">
        <RewriteBadge story={story} className="absolute -top-px right-0" />
        <Textarea
          rows={3}
          className="growing"
          placeholder="Markdown works here."
          {...bind('description')}
        />
      </Field>
      <Sources
        story={story}
        onRemove={(outlet) =>
          change({ otherOutlets: story.otherOutlets.filter((other) => other !== outlet) })
        }
      />
    </div>
  );
}

/** What the editor needs at hand while rewriting: the articles, and the words that were replaced. */
function Sources({ story, onRemove }: { story: StoryBlock; onRemove(o: Outlet): void }): ReactNode {
  const { sourceUrl, otherOutlets, excerpt } = story;

  return (
    <div
      id={idOf({ field: 'otherOutlets', storyId: story.id })}
      tabIndex={-1}
      className="col-span-full flex flex-wrap items-center gap-x-2 gap-y-1 text-muted empty:hidden"
    >
      {isWebUrl(sourceUrl) && (
        <ExternalLink href={sourceUrl} className="link mr-2 leading-6">
          Read the article
        </ExternalLink>
      )}
      {otherOutlets.length > 0 && <span>Also reported by</span>}
      {otherOutlets.map((outlet) => (
        <span key={outlet.url} className="flex min-w-0 items-center rounded-full bg-sunken pl-2.5">
          <ExternalLink
            href={safeUrl(outlet.url)}
            className="truncate text-ink leading-6 hover:underline"
          >
            {outlet.name || outlet.url}
          </ExternalLink>
          <button
            type="button"
            aria-label={`Leave out ${outlet.name}`}
            className="rounded-full p-1.5 hover:text-ink"
            onClick={() => onRemove(outlet)}
          >
            <X className="size-3" />
          </button>
        </span>
      ))}
      {excerpt && !isSourcesWords(story) && (
        <details className="basis-full">
          <summary className="w-fit leading-6">The source's own words</summary>
          <p className="border-l-2 pl-3 wrap-anywhere">{excerpt}</p>
        </details>
      )}
    </div>
  );
}
