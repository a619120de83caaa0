import { counted } from '../../lib/text.ts';
import { reindexAll } from '../../server/workflows/reindex.ts';
import type { Command } from './command.ts';

export const reindex: Command = {
  name: 'reindex',
  parameters: [],
  flags: [],
  summary: 'Derive search, mentions and ratings anew, by the rules of this version',

  async run({ services, print }) {
    const { issues, stories } = await reindexAll(services);

    print(`Reindexed ${counted(issues, 'issue')} and ${counted(stories, 'story', 'stories')}.`);
  },
};
