import { resetAdministrator } from '../../server/auth/administrator.ts';
import { describeCredentials } from '../credentials.ts';
import type { Command } from './command.ts';

export const adminReset: Command = {
  name: 'admin reset',
  parameters: [],
  flags: [],
  summary: 'Give an administrator a new login, end all sessions and lift all blocks',

  async run({ services, print }) {
    const credentials = await resetAdministrator(services);

    print('All sessions have ended and all blocks are lifted.');
    print('This login needs no second factor until you set one up again.');
    print(describeCredentials(credentials, services.settings));
  },
};
