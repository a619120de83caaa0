import { keepClipping } from '../../server/desk/clippings.ts';
import { addPick } from '../../server/desk/draft/picks.ts';
import { findStoriesWith } from '../../server/desk/text-filter.ts';
import { editCurrentDraft, findCurrentDraft } from '../../server/issues/current-draft.ts';
import type { Services } from '../../server/platform/services.ts';
import { SAMPLE_ADVISORY } from './articles.ts';

/** Each is found by a word of its articles. */
const STORIES = [
  {
    word: 'lantern0',
    title: 'A second Quillgate flaw opens the door without a password',
    description:
      'Quillgate counts two dozen victims so far, and responders say that most are hospitals and councils. Move to 9.4.3 or 9.3.8, then end every session.',
    kept: 'A gateway that was reachable last week should be treated as broken into until its logs say otherwise.',
  },
  {
    word: '380,000',
    title: 'Parcelwick lost its customers’ door codes',
    // The articles say 380,000, so that the fact check has something to find.
    description:
      'A supplier left a test copy of the courier’s database on the internet for 11 weeks. It held over five million addresses, and 830,000 of them came with the code of the door.',
  },
];

/** Next week's issue, half written. */
export async function seedDraft(services: Services): Promise<void> {
  const { db } = services;
  if (await findCurrentDraft(db, {})) return;

  for (const { word, kept, ...written } of STORIES) {
    const [groupId = 0] = await findStoriesWith(db, word);
    await addPick(services, { groupId, as: 'story' });
    await editCurrentDraft(services, {}, ({ blocks }) => ({
      title: 'Doors left open',
      summary: 'Fictional sample. Quillgate is attacked again, and a courier loses door codes.',
      blocks: blocks.map((block) =>
        block.kind === 'story' && block.groupId === groupId ? { ...block, ...written } : block,
      ),
    }));

    const { siteName: source, url } = SAMPLE_ADVISORY;
    if (kept) await keepClipping(db, groupId, { text: kept, source, url });
  }
}
