// The way of a vulnerability fact, from its source to the stories that name it.

import { inBatches } from '../../lib/lists.ts';
import { FetchError } from '../platform/net/guarded-fetch.ts';
import type { Services } from '../platform/services.ts';
import { updateStories } from '../stories/update.ts';
import { isDownloadFailure, UnusableDownload } from '../vulnerabilities/download.ts';
import {
  downloadScores,
  findSeenCves,
  IDS_PER_REQUEST,
  storeScores,
} from '../vulnerabilities/epss.ts';
import { writeExploitedFile } from '../vulnerabilities/exploited-file.ts';
import { downloadKev, storeKev } from '../vulnerabilities/kev.ts';
import { reviseQueue, setDue } from '../vulnerabilities/records/queue.ts';
import { recordSync } from '../vulnerabilities/status.ts';
import { learnSubjects } from './subjects.ts';

/** The daily job. It throws where a source failed, so that it is soon tried again. */
export async function syncVulnerabilities(services: Services, deadline: number): Promise<void> {
  const failures = await syncSources(services, deadline);

  const failure = failures.find(
    (error) => !(error instanceof FetchError && error.kind === 'offline'),
  );
  if (failure) throw failure;
}

/** A source that fails keeps its last good data, and stops no other. Returns the failures. */
export async function syncSources(services: Services, deadline: number): Promise<Error[]> {
  const failures: Error[] = [];
  const sources = [
    { source: 'kev', url: services.settings.kevUrl, sync: syncKev },
    { source: 'epss', url: services.settings.epssUrl, sync: syncEpss },
  ] as const;

  for (const { source, url, sync } of sources) {
    if (!url) continue;

    try {
      await sync(services, url, deadline);
      await recordSync(services, source, { succeededAt: services.now(), error: null });
    } catch (error) {
      if (!isDownloadFailure(error)) throw error;

      const outOfTime = Date.now() >= deadline;
      const message = outOfTime ? 'Time ran out. The next run goes on.' : error.message;
      await recordSync(services, source, { error: message });
      failures.push(error);
    }
  }

  if (services.settings.cveUrl) await reviseQueue(services.db, services.now());

  await services.purgeCache(['vulnerabilities', 'news', 'digests']);
  return failures;
}

async function syncKev(services: Services, url: string, deadline: number): Promise<void> {
  const catalogue = await downloadKev(services, url, deadline);

  const { cveIds } = await updateStories(services, async (trx) => ({
    cveIds: await storeKev(trx, catalogue, services.now()),
  }));
  await writeExploitedFile(services);
  // CISA revises its part of a record when it lists the CVE.
  await setDue(services.db, cveIds, services.now());

  const listings = catalogue.map(({ vendorProject, product }) => ({
    vendor: vendorProject,
    product,
  }));
  await learnSubjects(services, listings, 'kev', deadline);
}

async function syncEpss(services: Services, url: string, deadline: number): Promise<void> {
  const seen = await findSeenCves(services.db);
  let received = 0;

  for (const batch of inBatches(seen, IDS_PER_REQUEST)) {
    const ids = batch.map(({ cveId }) => cveId);
    const scores = await downloadScores(services, url, ids, deadline);

    await updateStories(services, async (trx) => ({
      cveIds: await storeScores(trx, scores, services.now()),
    }));
    received += scores.length;
  }

  // As a success, it would make the old scores look fresh.
  if (received === 0 && seen.some(({ isScored }) => isScored)) {
    throw new UnusableDownload('The answer is empty, even for CVEs that had a score.');
  }
}
