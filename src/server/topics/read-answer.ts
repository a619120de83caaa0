import { distinctBy } from '../../lib/lists.ts';
import { foldWhitespace } from '../../lib/text.ts';

const MAX_TOPICS = 10;
const MAX_WORDS = 6;

/** A few words, with only the punctuation that names have. */
const TOPIC = /^[\p{L}\p{N}.][\p{L}\p{M}\p{N} .&/'’()+#_–-]{1,59}$/u;
const APOLOGY = /^(?:I\b[ '’]|sorry\b|as an ai\b|unfortunately\b)/i;

/** The topics in a model's answer. The text may have told it what to say, so all else is dropped. */
export function readTopics(answer: string): string[] {
  const list = answer
    .replace(/<think>[\s\S]*?(?:<\/think>|$)/, '')
    .replace(/^```\w*$/gm, '')
    .trim();
  if (APOLOGY.test(list)) return [];

  const topics = list
    .replace(/^[^\n:]{0,80}\btopics\b[^\n:]{0,40}:/i, '')
    .split(/[,;\n，、]/)
    .map(undecorate)
    .filter((topic) => TOPIC.test(topic) && topic.split(' ').length <= MAX_WORDS);

  return distinctBy(topics, (topic) => topic.toLowerCase()).slice(0, MAX_TOPICS);
}

/** Without the bullets, numbers, quotes and brackets of a list. */
function undecorate(item: string): string {
  return foldWhitespace(item.slice(0, 200))
    .replace(/^(?:[-*•]|\d{1,2}[.)]|and) /, '')
    .replace(/^[\s"'“*`[{]+|[\s"'”*`\]}.]+$/g, '');
}
