import { decodeHTML } from 'entities';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { IssueRecord } from '../../../src/contract/issues.ts';
import { emailForService } from '../../../src/document/email/issue-email.ts';
import { MINUTE } from '../../../src/lib/dates.ts';
import { emailSource } from '../../../src/server/issues/email-source.ts';
import { findIssue } from '../../../src/server/issues/queries.ts';
import { saveMailDraft } from '../../../src/server/sending/mail-draft.ts';
import { createIssue } from '../../support/issues.ts';
import { startMailService } from '../../support/mail-services.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const { admin } = server;

let service: Awaited<ReturnType<typeof startMailService>>;
let issue: IssueRecord;

const path = () => `/api/admin/newsletters/${issue.id}/mail-draft`;
const press = () => admin.post(path());
const edit = (changes) =>
  admin.put(`/api/admin/newsletters/${issue.id}`, {
    title: issue.title,
    summary: issue.summary,
    content: issue.content,
    publicationDate: '2025-06-09',
    ...changes,
  });

test('without a service the button says what to set', async () => {
  issue = await createIssue(admin);

  expect((await admin.get(path())).body).toEqual({ service: null, draft: null });
  expect(await press()).toMatchObject({ status: 409, body: { code: 'MAIL_NOT_SET_UP' } });
});

describe.each(['buttondown', 'listmonk'] as const)('at %s', (name) => {
  beforeEach(async () => {
    service = await startMailService(name);
    server.configure(service.settings);
    issue = await createIssue(admin);
  });
  afterEach(() => service?.stop());

  test('a double click makes one draft, and a later press updates it', async () => {
    const answers = await Promise.all([press(), press(), press()]);
    await edit({ title: 'A loud week', content: 'All was breached.' });
    const stale = (await admin.get(path())).body.draft;
    const again = await press();

    expect(answers.filter(({ body }) => body.created)).toHaveLength(1);
    expect(again.body).toMatchObject({ created: false, id: stale.id, version: stale.version + 1 });
    expect(service.mails).toMatchObject([
      {
        status: 'draft',
        subject: 'A loud week',
        body: expect.stringContaining('All was breached.'),
      },
    ]);
  });

  test('one that is scheduled or has gone out is left alone, and a deleted one is made anew', async () => {
    await press();
    await edit({ content: 'Too late.' });

    for (const status of ['scheduled', 'paused', 'in_flight', 'sent']) {
      service.mails[0].status = status;
      expect((await press()).body.code).toBe('MAIL_NOT_A_DRAFT');
    }
    expect(service.mails).toMatchObject([{ body: expect.not.stringContaining('Too late.') }]);
    expect((await admin.get(path())).body.draft.status).toBe('sent');

    service.mails.length = 0;
    expect((await press()).body).toMatchObject({ created: true, status: 'draft' });
  });

  test('a wrong key and a rate limit are named, and the next press works', async () => {
    server.configure({ ...service.settings, MAIL_KEY: 'not:the-key' });
    const wrongKey = await press();
    server.configure(service.settings);
    service.faults.push('rate limit');
    const limited = await press();

    expect(wrongKey).toMatchObject({ status: 502, body: { code: 'MAIL_KEY_REFUSED' } });
    expect(wrongKey.text).not.toContain('not:the-key');
    expect([limited.status, limited.headers.get('Retry-After')]).toEqual([429, '45']);
    expect((await press()).body.created).toBe(true);
  });

  test.each(['lost answer', 'gateway timeout'] as const)(
    'a %s makes no second draft',
    async (fault) => {
      const others = Array.from({ length: 150 }, (_, at) => at + 1);
      service.mails.push(
        ...others.map((id) => ({ id: name === 'listmonk' ? id : `${id}`, status: 'sent' })),
      );
      service.faults.push(fault);

      expect((await press()).body.code).toBe('MAIL_NO_ANSWER');
      await edit({ title: 'Renamed meanwhile' });

      expect((await press()).body.created).toBe(false);
      expect(service.mails.slice(150)).toMatchObject([{ subject: 'Renamed meanwhile' }]);
    },
  );

  async function hang() {
    service.faults.push('hang');
    const stored = await findIssue(server.db, issue.id);
    const email = emailForService(await emailSource(server.services, stored));
    const saving = saveMailDraft(server.services, stored, email, 1500);

    await expect(saving).rejects.toThrow(/did not answer within/);
    expect((await press()).body.code).toBe('MAIL_UNSETTLED');
  }

  test('a draft that appears after a hang is taken up', async () => {
    await hang();
    service.catchUp();

    expect((await press()).body.created).toBe(false);
    expect(service.mails).toHaveLength(1);
  });

  test('a hang that made nothing holds up the next draft for a minute', async () => {
    await hang();
    server.advance(MINUTE);

    expect((await press()).body.created).toBe(true);
  });

  test('a table stays a table', async () => {
    await edit({ content: '| Product | Fixed in |\n| --- | --- |\n| Gateway | 7.2 |' });
    await press();

    expect(service.mails[0].body).toMatch(/<th[^>]*>Fixed in<\/th>.*<td[^>]*>7\.2<\/td>/s);
  });

  test('it gets the designed form for its template, with the issue’s own subject and preview', async () => {
    await edit({ emailSubject: 'Open me', emailPreview: 'Three gateways fell.' });
    await press();

    const [{ subject, body }] = service.mails;
    expect(subject).toBe('Open me');
    expect(body).toMatch(
      /prefers-color-scheme:dark\)\{.*display:none">Three gateways fell\..*<h1/s,
    );
    expect(body).not.toMatch(/<(html|head|body)\b/);
  });

  test.runIf(name === 'buttondown')(
    'its copy points at our page, and an update keeps all metadata',
    async () => {
      await press();
      service.mails[0].metadata.series = 'weekly';
      const { slug } = (await edit({ address: 'moved' })).body;
      await press();

      expect(service.mails).toMatchObject([
        {
          canonical_url: `${server.services.settings.site.url}/newsletter/${slug}`,
          description: issue.summary,
          metadata: { series: 'weekly', watchdesk: expect.stringMatching(/^watchdesk-/) },
        },
      ]);
    },
  );

  test.runIf(name === 'listmonk')('a user with some lists makes a deleted draft anew', async () => {
    service.limits.add('other lists');
    await press();
    service.mails.length = 0;
    expect((await press()).body.created).toBe(true);

    server.configure({ ...service.settings, MAIL_KEY: 'not:the-key' });
    expect((await press()).body.code).toBe('MAIL_KEY_REFUSED');
    expect(service.mails).toHaveLength(1);
  });

  test.runIf(name === 'listmonk')('links ask to be counted, unless tracking is off', async () => {
    await edit({ content: "[a](https://a.example/it's?b=1&utm_source=us)" });
    await press();
    expect(service.mails[0].body).toContain(
      `href="{{ TrackLink "https://a.example/it's?b=1&amp;utm_source=us" }}"`,
    );

    server.configure({ ...service.settings, TRACKING: 'off' });
    await press();
    expect(service.mails[0].body).not.toContain('TrackLink');
  });

  test('template syntax stays text', async () => {
    const payloads = ['{{7*7}}', '{% debug %}', '{# note #}', '{{{ .Subscriber.Email }}}'];
    const content = `${payloads.map((text) => `\`${text}\``).join(' ')} [a](https://a.example/{{x}}@TrackLink)`;
    await edit({ title: payloads.join(' '), summary: '<b>{{ x }}</b>', content });
    await press();

    const [{ subject, body }] = service.mails;
    const withoutOurs = body.replace(/href="\{\{ TrackLink "[^"{}@]+" \}\}"/g, '');
    expect(subject + withoutOurs).not.toMatch(/\{[{%#]|@TrackLink|<b>/);
    expect(subject.replaceAll('\u2060', '')).toBe(payloads.join(' '));
    for (const payload of payloads) expect(decodeHTML(body)).toContain(payload);
  });

  test.runIf(name === 'listmonk')(
    'an update keeps the lists and attachments chosen there',
    async () => {
      await press();
      expect(service.mails[0].lists).toEqual([{ id: 3 }]);

      const chosen = { lists: [{ id: 7 }, { id: 8 }], media: [{ id: 2 }] };
      Object.assign(service.mails[0], chosen);
      await press();

      expect(service.mails).toMatchObject([chosen]);
    },
  );
});
