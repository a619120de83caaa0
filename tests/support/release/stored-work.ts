import { expect } from 'vitest';
import { DEFAULT_TAKEAWAYS } from '../../../src/document/issue.ts';

/** Holds all that a release stored. What stood under the unused template is a revision now. */
export async function expectStoredWork(release, siteUrl: string) {
  const [then, now] = [release.json('stored-work.json'), await release.readStoredWork(siteUrl)];

  // It follows from the clock.
  for (const feed of then.feeds) delete feed.overdue;

  for (const issue of then.issues) {
    const list = `revisions of ${issue.id}`;
    const isAside = ({ reason }) => reason === 'set-aside';
    const aside = now[list].filter(isAside).map(({ id }) => now[`revision ${id}`]);
    now[list] = now[list].filter((revision) => !isAside(revision));

    for (const body of [issue, ...then[list].map(({ id }) => then[`revision ${id}`])]) {
      const { template, unusedText, stories, takeaways } = body;
      if (unusedText)
        expect(aside).toContainEqual(expect.objectContaining({ content: unusedText }));
      delete body.unusedText;
      // The generated markdown ends with the links of today's settings.
      if (template === 'stories')
        body.content = expect.stringContaining(body.content.replace(/.*$/, ''));

      if (template === 'freetext' && stories.length > 0) {
        expect(aside).toContainEqual(
          expect.objectContaining({
            stories: stories.map((story) => expect.objectContaining(story)),
            takeaways,
          }),
        );
        Object.assign(body, { stories: [], takeaways: DEFAULT_TAKEAWAYS });
      }
    }
  }
  expect(now).toMatchObject(then);
}
