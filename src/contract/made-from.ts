// Which story a block tells. It imports only types, so that the desk loads no markdown parser.
import type { IssueBlock } from '../document/blocks/block.ts';
import type { DeskRow } from './desk.ts';

/** Whether a block of a draft tells the row's story. */
export function isMadeFrom(block: IssueBlock, row: DeskRow): boolean {
  const cites = (url: string): boolean => hasSource(block, url);
  const isOfGroup = isOf(block, row.groupId);
  return row.outlets.some(({ url }) => cites(url)) || (isOfGroup && !row.splitOff.some(cites));
}

/** Whether a draft that has `other` has no use for `added`. */
export function tellsTheSame(added: IssueBlock, other: IssueBlock): boolean {
  const isSameGroup = 'groupId' in added && isOf(other, added.groupId);
  const isSameSource = 'sourceUrl' in added && hasSource(other, added.sourceUrl);
  return added.id === other.id || isSameGroup || isSameSource;
}

export function hasSource(block: IssueBlock, url: string): boolean {
  // A site's front page says nothing about a story, and a private feed may give it to all of them.
  if (!/\/\/[^/]+\/./.test(url)) return false;
  if (block.kind === 'brief') return block.markdown.includes(`(${url})`);
  return block.kind === 'story' && block.sourceUrl === url;
}

function isOf(block: IssueBlock, groupId: number | null): boolean {
  return groupId !== null && 'groupId' in block && block.groupId === groupId;
}
