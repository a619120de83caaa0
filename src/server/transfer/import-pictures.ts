import { type PictureCopy, pictureLinks, withPictures } from '../../substack/picture-links.ts';
import { type PostPicture, picturesOfPost } from '../../substack/picture-sources.ts';
import type { CopyCursor, CopyResult, CopyRound } from '../../substack/run-picture-copy.ts';
import { findImported, listImportedWithPictureLinks, rewriteImported } from '../issues/imported.ts';
import { type Attempt, copyPicture, findAttempts } from '../media/copy-picture.ts';
import type { Services } from '../platform/services.ts';
import { noteImportRunning } from '../site/import-running.ts';
import { requestRebuild } from '../site/rebuilds.ts';

/** No picture is begun after this. Those under way still end within a function's minute. */
const ROUND_MS = 5000;
const AT_ONCE = 4;

interface Round {
  since: Date;
  deadline: number;
}

/**
 * One round of turning the picture links of imported issues into own pictures. Each fetch is noted
 * as it ends, so a run that broke off repeats none. The last round asks for the rebuild.
 */
export async function copyImportedPictures(
  services: Services,
  cursor: CopyCursor,
  deadline = Date.now() + ROUND_MS,
): Promise<CopyRound> {
  const { db, now } = services;
  const since = cursor.since ? new Date(cursor.since) : now();
  const ids = await listImportedWithPictureLinks(db, cursor.after);
  const round: CopyRound = { copied: 0, links: [], issuesLeft: ids.length, next: null };
  let { after } = cursor;

  await noteImportRunning(db, now(), true);
  for (const id of ids) {
    const result = await copyPicturesOf(services, id, { since, deadline });
    if (!result) break;

    round.copied += result.copied;
    round.links.push(...result.links);
    round.issuesLeft--;
    after = id;
    if (Date.now() >= deadline) break;
  }
  if (round.issuesLeft > 0) return { ...round, next: { after, since: since.toISOString() } };

  await noteImportRunning(db, now(), false);
  await requestRebuild(services);
  return round;
}

/** Undefined if the time ran out first. */
async function copyPicturesOf(
  services: Services,
  id: number,
  round: Round,
): Promise<CopyResult | undefined> {
  const issue = await findImported(services.db, id);
  if (!issue) return { copied: 0, links: [] };

  const urls = [...new Set(issue.markdowns.flatMap(pictureLinks))];
  const pictureAt = picturesOfPost(issue.originalHtml);
  const attempts = await attemptAll(services, urls, pictureAt, round);
  if (!attempts) return undefined;

  const copies = new Map<string, PictureCopy>();
  const links: CopyResult['links'] = [];
  for (const url of urls) {
    const { path, failure } = attempts.get(url) ?? {};
    if (path) copies.set(url, { path, caption: pictureAt(url).caption });
    else links.push({ title: issue.title, url, reason: failure ?? '' });
  }

  if (copies.size > 0) await rewriteImported(services, id, (text) => withPictures(text, copies));
  return { copied: copies.size, links };
}

async function attemptAll(
  services: Services,
  urls: string[],
  pictureAt: (url: string) => PostPicture,
  { since, deadline }: Round,
): Promise<Map<string, Attempt> | undefined> {
  const attempts = await findAttempts(services.db, urls);
  const waiting = urls.filter((url) => {
    const attempt = attempts.get(url);
    return !attempt || (!attempt.path && attempt.triedAt < since);
  });

  async function work(): Promise<void> {
    for (let url = waiting.shift(); url; url = waiting.shift()) {
      attempts.set(url, await copyPicture(services, url, pictureAt(url).sources));
      if (Date.now() >= deadline) return;
    }
  }

  // All must have ended before a failure ends the request, and with it the connection.
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return waiting.length > 0 ? undefined : attempts;
}
