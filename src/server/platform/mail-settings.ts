import * as z from 'zod';

export interface MailSettings {
  service: 'buttondown' | 'listmonk';
  /** Without a slash at its end. */
  url: string;
  key: string;
  /** The id of listmonk's list. */
  list: number | undefined;
}

const BUTTONDOWN_URL = 'https://api.buttondown.com';

export const mailVariables = z.object({
  MAIL_SERVICE: z.enum(['buttondown', 'listmonk'], 'must be buttondown or listmonk').optional(),
  MAIL_URL: z.url({ protocol: /^https?$/, error: 'must be a full http(s) address' }).optional(),
  MAIL_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, 'must be the key alone, without spaces')
    .optional(),
  MAIL_LIST: z
    .string()
    .trim()
    .regex(/^[1-9]\d{0,8}$/, 'must be the number of a list, not its name or UUID')
    .optional(),
});

type MailVariables = z.infer<typeof mailVariables>;

/** What the chosen service needs and lacks. */
export function mailProblems(env: MailVariables): string[] {
  if (env.MAIL_SERVICE === 'buttondown' && !env.MAIL_KEY) {
    return ['MAIL_KEY must be an API key of Buttondown.'];
  }
  if (env.MAIL_SERVICE !== 'listmonk') return [];

  return [
    !env.MAIL_URL && 'MAIL_URL must be the address of your listmonk.',
    !env.MAIL_KEY?.includes(':') && 'MAIL_KEY must be an API user of listmonk, as user:token.',
    !env.MAIL_LIST && 'MAIL_LIST must be the number of a list in listmonk.',
  ].filter((problem) => problem !== false);
}

export function mailSettings(env: MailVariables): MailSettings | null {
  if (!env.MAIL_SERVICE || !env.MAIL_KEY) return null;

  return {
    service: env.MAIL_SERVICE,
    // Both services' docs give addresses that end in the API's own folder.
    url: (env.MAIL_URL ?? BUTTONDOWN_URL).replace(/(?<!\/)(\/v1|\/api)?\/?$/, ''),
    key: env.MAIL_KEY,
    list: env.MAIL_LIST ? Number(env.MAIL_LIST) : undefined,
  };
}
