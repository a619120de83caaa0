import type { Check, CheckCode, Place } from '../../contract/checks.ts';
import type { IssueDraft } from '../../document/issue.ts';
import { liveHref } from '../../document/markdown/degrade.ts';
import { parseMarkdown } from '../../document/markdown/parse.ts';
import { blocksToWords } from '../../document/markdown/to-text.ts';
import { type Inline, inlinesOf, inlineText } from '../../document/markdown/tree.ts';
import type { StoryBlock } from '../../document/story-block.ts';
import { isWebUrl } from '../../lib/urls.ts';

/** One input of the editor, as readers will see it. */
export interface Field {
  place: Place;
  /** How a message names it: `story 3`, `the summary`. */
  name: string;
  /** Every word, with code and the addresses of links. */
  text: string;
  /** Only the sentences: no addresses, and no code but CVE ids. */
  prose: string;
  /** The web addresses that it links to, each as often as it does. */
  links: string[];
  /** Its links within the site, such as `/archive`. */
  paths: string[];
}

/** Many writers set their CVE ids as code. */
const LONE_CVE = /^CVE-[\w-]+$/;

export function fieldsOf(issue: IssueDraft): Field[] {
  const head = [
    plainField({ field: 'title' }, 'the title', issue.title),
    plainField({ field: 'summary' }, 'the summary', issue.summary),
    plainField(
      { field: 'topics' },
      'the topics',
      issue.topics.map(({ title }) => title).join(', '),
    ),
  ];
  if (issue.template === 'freetext')
    return [...head, markdownField({ field: 'content' }, 'the text', issue.content)];

  const takeaways = markdownField({ field: 'takeaways' }, 'the takeaways', issue.takeaways);
  return [...head, ...issue.stories.flatMap(storyFields), takeaways];
}

export function warning(code: CheckCode, message: string, { place }: Field, text: string): Check {
  return { code, message, place: { ...place, text } };
}

function storyFields(story: StoryBlock, index: number): Field[] {
  const name = `story ${index + 1}`;
  const at = (field: keyof StoryBlock): Place => ({ field, storyId: story.id });
  const addresses = (field: keyof StoryBlock, urls: string[]): Field => ({
    ...plainField(at(field), name, ''),
    links: urls.filter(isLive),
  });

  return [
    plainField(at('title'), name, story.title),
    plainField(at('source'), name, story.source),
    addresses('sourceUrl', [story.sourceUrl]),
    markdownField(at('description'), name, story.description),
    addresses(
      'otherOutlets',
      story.otherOutlets.map(({ url }) => url),
    ),
  ];
}

function plainField(place: Place, name: string, text: string): Field {
  return { place, name, text, prose: withoutAddresses(text), links: [], paths: [] };
}

function markdownField(place: Place, name: string, markdown: string): Field {
  const blocks = parseMarkdown(markdown);
  const inlines = inlinesOf(blocks);
  const hrefs = inlines.flatMap(hrefsOf);
  const prose = inlines.map((runs) =>
    inlineText(
      runs.map((run) =>
        run.type === 'text' && run.code && !LONE_CVE.test(run.text) ? { ...run, text: ' ' } : run,
      ),
    ),
  );

  return {
    place,
    name,
    text: [blocksToWords(blocks), ...hrefs].join('\n'),
    prose: withoutAddresses(prose.join('\n')),
    links: hrefs.map((href) => liveHref(href) ?? '').filter(isWebUrl),
    paths: hrefs.filter((href) => /^\/(?!\/)/.test(href)),
  };
}

/** A link whose label is partly bold is several runs that share one object, and counts once. */
function hrefsOf(runs: Inline[]): string[] {
  const links = new Set(
    runs.flatMap((run) => run.link ?? (run.type === 'image' ? run.target : [])),
  );
  return [...links].map(({ href }) => href);
}

function isLive(url: string): boolean {
  return isWebUrl(url) && liveHref(url) !== undefined;
}

function withoutAddresses(text: string): string {
  return text.replace(/:\/\/\S+/g, ' ');
}
