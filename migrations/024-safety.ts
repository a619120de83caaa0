import { createCipheriv, createHmac, hash, randomBytes } from 'node:crypto';
import { type Kysely, sql } from 'kysely';
import { privatePartsOf, withoutPrivateParts } from '../src/lib/private-feed.ts';
import { unwrapLink } from '../src/lib/unwrap-link.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table sessions
      add column by_recovery_code boolean not null default false,
      add column proposed_secret text,
      add column proposed_sealed text
  `.execute(db);

  await sql`
    create table waived_facts (
      newsletter_id integer not null references newsletters on delete cascade,
      block_id text not null,
      fact text not null
    )
  `.execute(db);

  await sql`
    create unique index waived_facts_once on waived_facts (newsletter_id, block_id, md5(fact))
  `.execute(db);

  await sealSecondFactors(db);
  await listFailures(db);
  await cleanLinks(db);

  await sql`
    delete from preview_links using newsletters
    where newsletters.id = newsletter_id and preview_links.created_at < withdrawn_at
  `.execute(db);
}

/**
 * No credential is at hand here, but its slow hash is. That becomes the key, and only a hash of it
 * stays, so that from now on nothing but the credential gives the key.
 */
async function sealSecondFactors(db: Kysely<unknown>): Promise<void> {
  await sql`delete from second_factors where confirmed_at is null`.execute(db);

  const { rows } = await sql<{ id: number; password: string; key: string; secret: string | null }>`
    select id, password_hash as password, key_hash as key, secret
    from administrators left join second_factors on administrator_id = id
    where password_hash is not null
  `.execute(db);

  const keyIn = (stored: string): string => stored.slice(stored.lastIndexOf('$') + 1);
  const hashedAgain = (stored: string): string =>
    stored.replace(/[^$]*$/, (key) => hash('sha256', key, 'base64url'));

  for (const { id, password, key, secret } of rows) {
    await sql`
      update administrators
      set password_hash = ${hashedAgain(password)}, key_hash = ${hashedAgain(key)}
      where id = ${id}
    `.execute(db);
    if (!secret) continue;

    const nonce = randomBytes(12);
    const sealingKey = createHmac('sha256', keyIn(password)).update(keyIn(key)).digest();
    const cipher = createCipheriv('aes-256-gcm', sealingKey, nonce);
    const text = Buffer.concat([cipher.update(secret), cipher.final()]);
    const sealed = [nonce, text, cipher.getAuthTag()].map((part) => part.toString('base64url'));

    await sql`
      update second_factors set secret = ${sealed.join('.')} where administrator_id = ${id}
    `.execute(db);
  }
}

async function listFailures(db: Kysely<unknown>): Promise<void> {
  await sql`alter table login_attempts add column failures jsonb not null default '[]'`.execute(db);
  await sql`
    update login_attempts set failures = coalesce((
      select jsonb_agg(jsonb_build_object(
        'id', number::text,
        'userId', coalesce(aimed_at[1], 0),
        'at', (extract(epoch from last_attempt_at) * 1000)::bigint
      ))
      from generate_series(1, attempts) as number
    ), '[]')
  `.execute(db);
  await sql`alter table login_attempts drop column attempts, drop column aimed_at`.execute(db);
}

const LINK_COLUMNS = [
  ['feed_items', 'link', 'text'],
  ['former_reports', 'link', 'text'],
  ['news', 'source_url', 'text'],
  ['news', 'other_outlets', 'jsonb'],
  ['groups', 'outlets', 'jsonb'],
  ['groups', 'primary_source', 'jsonb'],
  ['stories', 'source_url', 'text'],
  ['stories', 'other_outlets', 'jsonb'],
  ['newsletters', 'blocks', 'jsonb'],
  ['newsletters', 'topics', 'jsonb'],
  ['revisions', 'draft', 'jsonb'],
] as const;

/** An address, alone or as a field, that may hold another. */
const MAY_BE_WRAPPED = '(^|url": ")http[^"]*(https?%3A|=https?:|urldefense|sophos)';

/**
 * Links were stored with a private feed's token, or in a wrapper that names a mail's recipient, and
 * picks took them into issues. Prose stays as it is: its wrappers come off when it is rendered.
 */
async function cleanLinks(db: Kysely<unknown>): Promise<void> {
  const feeds = await sql<{ url: string }>`select url from feeds`.execute(db);
  const tokens = feeds.rows.flatMap(({ url }) => privatePartsOf(url));
  const clean = (url: string): string => withoutPrivateParts(unwrapLink(url), tokens);

  function cleanField(this: { kind?: string }, key: string, value: unknown): unknown {
    if (typeof value !== 'string') return value;
    if (key === 'url' || key === 'sourceUrl') return clean(value);

    const isBrief = this.kind === 'brief' && key === 'markdown';
    return isBrief ? value.replace(/(?<=\]\()https?:[^\s()]+(?=\))/g, clean) : value;
  }

  for (const [table, name, type] of LINK_COLUMNS) {
    const column = sql.ref(name);
    const { rows } = await sql<{ place: string; value: string }>`
      select ctid::text as place, value from ${sql.table(table)}, cast(${column} as text) as value
      where value ~* ${MAY_BE_WRAPPED}
        or exists (select from unnest(${tokens}::text[]) as token where strpos(value, token) > 0)
    `.execute(db);

    for (const { place, value } of rows) {
      const cleaned =
        type === 'text' ? clean(value) : JSON.stringify(JSON.parse(value, cleanField));
      await sql`
        update ${sql.table(table)} set ${column} = ${cleaned}::text::${sql.raw(type)}
        where ctid = ${place}::text::tid
      `.execute(db);
    }
  }
}
