import { createHmac, hash, randomBytes } from 'node:crypto';
import type { TrackedEvent } from './tables.ts';
import { monthOf } from './tally.ts';

/** What a tracking call says, before the database has been asked about it. What it lacks is empty. */
export interface Call {
  at: Date;
  /** The session id, or once the call is parked, a keyed hash of it. */
  reader: string;
  /** A press of Subscribe is a click on a link, too. */
  kind: TrackedEvent['kind'] | 'subscribe';
  /** As `pagePath` gives it. */
  path: string;
  referrer: string;
  /** Fingerprints of the element's id and of the address, for a link that leaves its page. */
  anchor: string;
  link: string;
}

export interface ParkedCall extends Call {
  id: string;
}

const LINE =
  /^(\d{13})~([\w-]{22})~(view|link|button|subscribe)~([\w.-]*)~([\w.-]*)~([\w-]*)~([\w-]*)~(\w+)$/;

/** Enough to recognise an anchor or a link of an issue, and no address is kept. */
export function fingerprint(text: string): string {
  return text && hash('sha256', text, 'base64url').slice(0, 11);
}

export function keyedHash(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('base64url').slice(0, 22);
}

/** The month's salt is in the database, so until then `secret` and the month hide the session id. */
export function writeCall(call: Call, secret: string): string {
  const { at, kind, path, referrer, anchor, link } = call;
  const reader = keyedHash(`${monthOf(at)} ${secret}`, call.reader);
  const id = randomBytes(10).toString('hex');

  return [+at, reader, kind, path.replaceAll('/', '.'), referrer, anchor, link, id].join('~');
}

export function readCall(line: string): ParkedCall | undefined {
  const [, time, reader = '', kind, path = '', referrer = '', anchor = '', link = '', id] =
    line.match(LINE) ?? [];
  if (!id) return undefined;

  return {
    id,
    at: new Date(Number(time)),
    reader,
    kind: kind as Call['kind'],
    path: path.replaceAll('.', '/'),
    referrer,
    anchor,
    link,
  };
}
