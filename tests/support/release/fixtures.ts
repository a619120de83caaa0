import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readSecondStoredWork, takeSecondTour } from './second-tour.ts';
import { readStoredWork, takeTour } from './tour.ts';

/** The files that a release wrote. These never change. */
function filesOf(commit: string) {
  const file = (name: string) =>
    fileURLToPath(new URL(`../../fixtures/release-${commit}/${name}`, import.meta.url));
  return { commit, file, json: (name: string) => JSON.parse(readFileSync(file(name), 'utf8')) };
}

export const FIRST_RELEASE = { ...filesOf('f8d074d'), takeTour, readStoredWork };

export const SECOND_RELEASE = {
  ...filesOf('6b75074'),
  takeTour: async (siteUrl: string, outsideUrl: string) => ({
    ...(await takeTour(siteUrl, outsideUrl)),
    ...(await takeSecondTour(siteUrl)),
  }),
  readStoredWork: readSecondStoredWork,
};

export const RELEASES = [FIRST_RELEASE, SECOND_RELEASE];

/** The second factor of `COLLEAGUE` in the second release's backup and data folder. */
export function releasedSecondFactor() {
  const answers = SECOND_RELEASE.json('answers.json');
  return {
    secret: answers['start a second factor'].body.secret,
    recoveryCodes: answers['confirm the second factor'].body.recoveryCodes,
  };
}
