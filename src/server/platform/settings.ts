import * as z from 'zod';
import { DEFAULT_SITE, type SiteIdentity } from '../../document/site.ts';
import { hidesSitePage } from '../../lib/site-paths.ts';
import { type MailSettings, mailProblems, mailSettings, mailVariables } from './mail-settings.ts';

export type Environment = Record<string, string | undefined>;

export interface AdministratorCredentials {
  email: string;
  password: string;
  secretKey: string;
}

export interface Settings {
  /** Only `url` is final. What is saved in the portal wins over the rest: ask `currentSite`. */
  site: Pick<
    SiteIdentity,
    'url' | 'name' | 'author' | 'contactEmail' | 'subscribeUrl' | 'networkUrl'
  >;
  host: string;
  port: number;
  dataDir: string;
  databaseUrl: string | undefined;
  /** How many reverse proxies stand before the one-machine host. */
  trustedProxies: number;
  scheduler: boolean;
  adminPath: string | undefined;
  administrator: Partial<AdministratorCredentials>;
  buildHookUrl: string | undefined;
  /** Lets a command on another machine reach the pictures of a site on Netlify. */
  netlifyAccess: { siteID: string; token: string } | undefined;
  fetchAllowHosts: string[];
  offline: boolean;
  tracking: boolean;
  newsRetentionDays: number;
  /** Null where the source is turned off. */
  kevUrl: string | null;
  epssUrl: string | null;
  cveUrl: string | null;
  mail: MailSettings | null;
  ai: { baseUrl: string; apiKey: string | undefined; model: string } | null;
}

export class SettingsError extends Error {
  readonly problems: string[];

  constructor(problems: string[]) {
    super(`Check these settings:\n${problems.map((problem) => `  - ${problem}`).join('\n')}`);
    this.problems = problems;
  }
}

export const KEV_URL =
  'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json';
const EPSS_URL = 'https://api.first.org/data/v1/epss';
const CVE_URL = 'https://cveawg.mitre.org/api/cve';
const OPENAI_URL = 'https://api.openai.com/v1';

const address = z.url({ protocol: /^https?$/, error: 'must be a full http(s) address' });
const addressOrOff = z.union([z.literal('off'), address], 'must be an http(s) address, or "off"');
const email = z.email('must be an e-mail address');
const siteName = z.string().max(80, 'must have at most 80 characters');
const credential = z.string().min(12, 'must have at least 12 characters');
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const onOrOff = z.stringbool({ error: 'must be "on" or "off" (or 1 or 0)' });

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int(error).min(min, error).max(max, error);
}

const variables = z.object({
  PORT: wholeNumber(0, 65535).default(4321),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .url({
      protocol: /^postgres(ql)?$/,
      error: 'must look like postgresql://user:password@host/db',
    })
    .optional(),
  TRUSTED_PROXIES: wholeNumber(0, 5).optional(),
  SCHEDULER: onOrOff.default(true),
  SITE_URL: address
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === '/', 'must have no path')
    .optional(),
  NEWSLETTER_NAME: siteName.default(DEFAULT_SITE.name),
  SITE_AUTHOR: z.string().max(120, 'must have at most 120 characters').default(DEFAULT_SITE.author),
  CONTACT_EMAIL: email.default(DEFAULT_SITE.contactEmail),
  SUBSCRIBE_URL: address.default(DEFAULT_SITE.subscribeUrl),
  NETWORK_URL: address.default(DEFAULT_SITE.networkUrl),
  ADMIN_PATH: z
    .string()
    .regex(/^\/[\w-]+$/, 'must be a slash and then letters, digits and hyphens')
    .refine((path) => !hidesSitePage(path.slice(1)), 'is taken by the public site; choose another')
    .optional(),
  ADMIN_EMAIL: email.optional(),
  ADMIN_PASSWORD: credential.optional(),
  ADMIN_SECRET_KEY: credential.optional(),
  BUILD_HOOK_URL: address.optional(),
  NETLIFY_SITE_ID: z.string().optional(),
  NETLIFY_AUTH_TOKEN: z.string().optional(),
  FETCH_ALLOW_HOSTS: z
    .string()
    .regex(/^[\w.:[\],\s-]*$/, 'must be host names or addresses, separated by commas')
    .default(''),
  OFFLINE: onOrOff.default(false),
  TRACKING: onOrOff.default(true),
  NEWS_RETENTION_DAYS: wholeNumber(7, 36500).default(730),
  KEV_URL: addressOrOff.default(KEV_URL),
  EPSS_URL: addressOrOff.default(EPSS_URL),
  CVE_URL: addressOrOff.default(CVE_URL),
  AI_BASE_URL: address.optional(),
  AI_API_KEY: z.string().optional(),
  AI_MODEL: z.string().optional(),
  ...mailVariables.shape,
});

/** Only a proxy can bring https, or another machine's requests, to a listener on loopback. */
function isBehindProxy(host: string, siteUrl: string | undefined): boolean {
  if (!siteUrl || !LOOPBACK.test(host)) return false;

  const { protocol, hostname } = new URL(siteUrl);
  return protocol === 'https:' || !LOOPBACK.test(hostname);
}

export function readSettings(environment: Environment): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = variables.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new SettingsError(
      parsed.error.issues.map(({ path, message }) => `${path[0]?.toString()} ${message}.`),
    );
  }

  const env = parsed.data;
  if ((env.AI_BASE_URL || env.AI_API_KEY) && !env.AI_MODEL) {
    throw new SettingsError(['AI_MODEL must name a model when AI_BASE_URL or AI_API_KEY is set.']);
  }
  const problems = mailProblems(env);
  if (problems.length > 0) throw new SettingsError(problems);

  return {
    site: {
      url: new URL(env.SITE_URL ?? localUrl(env.HOST, env.PORT)).origin,
      name: env.NEWSLETTER_NAME,
      author: env.SITE_AUTHOR,
      contactEmail: env.CONTACT_EMAIL,
      subscribeUrl: env.SUBSCRIBE_URL,
      networkUrl: env.NETWORK_URL,
    },
    host: env.HOST,
    port: env.PORT,
    dataDir: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    trustedProxies: env.TRUSTED_PROXIES ?? (isBehindProxy(env.HOST, env.SITE_URL) ? 1 : 0),
    scheduler: env.SCHEDULER,
    adminPath: env.ADMIN_PATH,
    administrator: {
      email: env.ADMIN_EMAIL,
      password: env.ADMIN_PASSWORD,
      secretKey: env.ADMIN_SECRET_KEY,
    },
    buildHookUrl: env.BUILD_HOOK_URL,
    netlifyAccess:
      env.NETLIFY_SITE_ID && env.NETLIFY_AUTH_TOKEN
        ? { siteID: env.NETLIFY_SITE_ID, token: env.NETLIFY_AUTH_TOKEN }
        : undefined,
    fetchAllowHosts: env.FETCH_ALLOW_HOSTS.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
    offline: env.OFFLINE,
    tracking: env.TRACKING,
    newsRetentionDays: env.NEWS_RETENTION_DAYS,
    kevUrl: env.KEV_URL === 'off' ? null : env.KEV_URL,
    epssUrl: env.EPSS_URL === 'off' ? null : env.EPSS_URL,
    cveUrl: env.CVE_URL === 'off' ? null : env.CVE_URL,
    mail: mailSettings(env),
    ai:
      env.AI_MODEL && (env.AI_BASE_URL || env.AI_API_KEY)
        ? { baseUrl: env.AI_BASE_URL ?? OPENAI_URL, apiKey: env.AI_API_KEY, model: env.AI_MODEL }
        : null,
  };
}

/** Where a browser on this machine finds a server that listens on `host`. */
export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
