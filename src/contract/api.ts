// Every route of the API, as a client sees it. Only types are imported, so no schema is shipped.

import type * as z from 'zod';
import type { accountApi } from './account.ts';
import type { analyticsApi } from './analytics.ts';
import type { articleApi } from './articles.ts';
import type { loginApi, logoutApi } from './auth.ts';
import type { checkApi } from './checks.ts';
import type { deskApi } from './desk.ts';
import type { factApi } from './facts.ts';
import type { feedApi } from './feeds.ts';
import type { issueApi } from './issues.ts';
import type { mailApi } from './mail.ts';
import type { mediaApi } from './media.ts';
import type { newsApi, publicNewsApi } from './news.ts';
import type { pageApi } from './pages.ts';
import type { pickApi } from './picks.ts';
import type { previewLinkApi } from './preview-links.ts';
import type { publicIssueApi } from './public-issues.ts';
import type { readingApi } from './reading.ts';
import type { referenceApi } from './reference.ts';
import type { resultsApi } from './results.ts';
import type { AnswerOf, ParametersOf } from './route.ts';
import type { searchApi } from './search.ts';
import type { healthApi, siteApi } from './site.ts';
import type { siteSettingsApi } from './site-settings.ts';
import type { publicSubjectApi, subjectApi } from './subjects.ts';
import type { trackingApi } from './tracking.ts';
import type { transferApi } from './transfer.ts';
import type { invitationApi, userApi } from './users.ts';
import type { vulnerabilityApi } from './vulnerabilities.ts';

type Api = typeof accountApi &
  typeof analyticsApi &
  typeof articleApi &
  typeof checkApi &
  typeof deskApi &
  typeof factApi &
  typeof feedApi &
  typeof healthApi &
  typeof invitationApi &
  typeof issueApi &
  typeof loginApi &
  typeof logoutApi &
  typeof mailApi &
  typeof mediaApi &
  typeof newsApi &
  typeof pageApi &
  typeof pickApi &
  typeof previewLinkApi &
  typeof publicIssueApi &
  typeof publicNewsApi &
  typeof publicSubjectApi &
  typeof readingApi &
  typeof referenceApi &
  typeof resultsApi &
  typeof searchApi &
  typeof siteApi &
  typeof siteSettingsApi &
  typeof subjectApi &
  typeof trackingApi &
  typeof transferApi &
  typeof userApi &
  typeof vulnerabilityApi;

export type RouteKey = keyof Api;
export type ReadKey = Extract<RouteKey, `GET ${string}`>;

export type AnswerTo<Key extends RouteKey> = AnswerOf<Api[Key]>;

export type BodyOf<Key extends RouteKey> = Api[Key] extends { body: infer Body }
  ? Body extends z.ZodType
    ? z.input<Body>
    : Blob
  : never;

/** A query's values are judged by the server, since they often come from the address bar. */
export type QueryOf<Key extends RouteKey> = Api[Key] extends {
  query: infer Query extends z.ZodType;
}
  ? { [Name in keyof z.input<Query>]: string | number | undefined }
  : never;

export type InputTo<Key extends RouteKey> = (Key extends `${string}:${string}`
  ? { params: ParametersOf<Key> }
  : { params?: never }) &
  ([BodyOf<Key>] extends [never] ? { body?: never } : { body: BodyOf<Key> }) & {
    query?: QueryOf<Key>;
  };

/** The routes that can be called without input. */
export type BareKey = { [Key in RouteKey]: object extends InputTo<Key> ? Key : never }[RouteKey];

/** Refuses a field that the route doesn't take, even where it comes from a spread or a variable. */
export type NoOtherFields<Key extends RouteKey, Given> = Given extends { body: Blob }
  ? unknown
  : Given extends { body: infer Body }
    ? { body: Record<Exclude<keyof Body, keyof BodyOf<Key>>, never> }
    : unknown;

/** A route's input and then `Options`, where the input may be left out if nothing in it is needed. */
export type ArgumentsTo<Key extends RouteKey, Options, Skipped = never> = Key extends BareKey
  ? [input?: InputTo<Key> | Skipped, options?: Options]
  : [input: InputTo<Key> | Skipped, options?: Options];

/** Calls a route. `Options` are the caller's own, such as a signal. */
export interface Caller<Options = object> {
  <Key extends BareKey>(route: Key): Promise<AnswerTo<Key>>;
  <Key extends RouteKey, Given extends InputTo<Key>>(
    route: Key,
    input: Given & InputTo<Key> & NoOtherFields<Key, Given> & { query?: NoOtherNames<Key, Given> },
    options?: Options,
  ): Promise<AnswerTo<Key>>;
}

type NoOtherNames<Key extends RouteKey, Given> = Given extends { query: infer Query }
  ? Record<Exclude<keyof Query, keyof QueryOf<Key>>, never>
  : unknown;

/** The input of any route, for the code that sends it. */
export interface AnyInput {
  params?: object;
  query?: object;
  body?: unknown;
}

export function requestLine(
  route: RouteKey,
  { params = {}, query = {} }: AnyInput = {},
): { method: string; path: string } {
  const [method = '', pattern = ''] = route.split(' ');
  const values = new Map(Object.entries(params));
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(values.get(name)));

  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return { method, path: given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path };
}
