import { beforeEach, describe, expect, test } from 'vitest';
import * as actions from '../../../src/admin/editor/state/actions.ts';
import * as opening from '../../../src/admin/editor/state/opening.ts';
import { simulatedBrowser } from '../../support/editor.ts';
import { createIssue, publishIssue } from '../../support/issues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const ISSUES = '/api/admin/newsletters';
const WRITTEN = { template: 'freetext', summary: 'Calm.', content: 'One' } as const;

let tab: ReturnType<ReturnType<typeof simulatedBrowser>['openTab']>;

beforeEach(() => {
  tab = simulatedBrowser(server.admin).openTab();
});

const stored = async (id: number) => (await server.admin.get(`${ISSUES}/${id}`)).body;

async function history(id: number) {
  const { body: briefs } = await server.admin.get(`${ISSUES}/${id}/revisions`);
  const answers = briefs.map((brief) => server.admin.get(`${ISSUES}/${id}/revisions/${brief.id}`));
  return (await Promise.all(answers)).map(({ body }) => body.content);
}

describe('the address', () => {
  async function slugAfter(changes: object) {
    tab.type(changes);
    return (await actions.save(tab.editor)).slug;
  }

  test('follows the title until the issue is first published', async () => {
    const first = await slugAfter({ ...WRITTEN, title: 'Draft: embargoed Acme' });
    const stamp = first.replace('draft-embargoed-acme-', '');
    expect(await slugAfter({ title: 'A calm week' })).toBe(`a-calm-week-${stamp}`);

    const { id } = tab.editor.$state.get().issue;
    tab.type({ title: 'The last word' });
    await actions.publish(tab.editor, id);
    await actions.unpublish(tab.editor, id);
    expect(await slugAfter({ title: 'Afterwards' })).toBe(`the-last-word-${stamp}`);
  });

  test('stays as it was typed, also in a later sitting, until the field is emptied', async () => {
    expect(await slugAfter({ ...WRITTEN, title: 'One', address: 'Week 12!' })).toBe('week-12');

    await opening.open(tab.editor, tab.editor.$state.get().issue.id);
    expect(await slugAfter({ title: 'Two' })).toBe('week-12');
    expect(await slugAfter({ address: '' })).toMatch(/^two-\d{13}$/);
  });
});

describe('a correction note', () => {
  const note = 'We named the wrong vendor.';

  test('waits through Ctrl+S and Unpublish, and is never called saved', async () => {
    const { id } = await publishIssue(server.admin);
    await opening.open(tab.editor, id);
    tab.type({ content: 'Mended', correction: note });

    await actions.save(tab.editor);
    await actions.unpublish(tab.editor, id);
    tab.type({ content: 'Mended again' });
    await tab.editor.autosaveNow();
    expect(await stored(id)).toMatchObject({ content: 'Mended again', corrections: [] });
    expect([tab.form().correction, tab.status()]).toEqual([note, 'waiting']);

    await actions.publish(tab.editor, id);
    await actions.save(tab.editor, { correctionDate: '2025-06-10' });
    expect((await stored(id)).corrections).toEqual([{ date: '2025-06-10', note }]);
    expect(tab.status()).toBe('saved');
  });

  test('is edited and removed without publishing unsaved text', async () => {
    const { id, content } = await publishIssue(server.admin);
    await server.admin.put(`${ISSUES}/${id}`, {
      correction: 'We na',
      correctionDate: '2025-06-10',
    });
    await opening.open(tab.editor, id);
    tab.type({ content: 'Not for readers yet' });

    await actions.changeCorrection(tab.editor, { date: '2025-06-10', note: 'We na' }, note);
    expect(await stored(id)).toMatchObject({
      content,
      corrections: [{ date: '2025-06-10', note }],
    });
    await actions.changeCorrection(tab.editor, { date: '2025-06-10', note }, '');
    expect(await actions.save(tab.editor)).toMatchObject({
      content: 'Not for readers yet',
      corrections: [],
    });
  });
});

describe('the history has', () => {
  test('the saved text that Keep mine replaces', async () => {
    const { id } = await createIssue(server.admin, { content: 'Start' });
    const elsewhere = simulatedBrowser(server.admin).openTab();
    for (const { editor } of [tab, elsewhere]) await opening.open(editor, id);
    for (const content of ['Start a', 'Start b']) {
      elsewhere.type({ content });
      await elsewhere.editor.autosaveNow();
    }

    tab.type({ content: 'Start c' });
    await tab.editor.autosaveNow();
    await actions.settleClash(tab.editor, tab.clashes()[0], 'mine');
    await tab.editor.autosaveNow();
    expect((await stored(id)).content).toBe('Start c');
    expect(await history(id)).toContain('Start b');
  });

  test('the unsaved edits that Restore replaces, however unfinished', async () => {
    const { id } = await publishIssue(server.admin);
    const [brief] = (await server.admin.get(`${ISSUES}/${id}/revisions`)).body;
    const revision = (await server.admin.get(`${ISSUES}/${id}/revisions/${brief.id}`)).body;
    await opening.open(tab.editor, id);
    tab.type({ content: 'Unsaved', title: '' });

    await actions.restoreRevision(tab.editor, revision);
    expect(await history(id)).toContain('Unsaved');
    expect(await tab.offers()).toHaveLength(1);
  });
});

test('Repair shows its change, and makes none unless the editor agrees', async () => {
  const content = 'It said <a href="https://evil.example/login">Sign in</a>.';
  const { id } = await publishIssue(server.admin, { content });
  const shown = [];

  await actions.repair(tab.editor, id, async ({ changes }) => shown.push(...changes) < 0);
  expect(shown).toMatchObject([{ before: content, after: expect.stringContaining('[Sign in](') }]);
  expect((await stored(id)).content).toBe(content);
});

test('deleting another issue leaves the open one open', async () => {
  const [open, other] = [await createIssue(server.admin), await createIssue(server.admin)];
  await opening.open(tab.editor, open.id);
  await actions.remove(tab.editor, other.id);
  expect(tab.editor.$state.get().issue?.id).toBe(open.id);

  await actions.remove(tab.editor, open.id);
  expect(tab.editor.$state.get().issue).toBeNull();
});

test('a live issue’s subject is saved by itself, without its unsaved text and without a build', async () => {
  const { id } = await publishIssue(server.admin);
  const { rebuilds } = server.host;
  const { contentVersion } = await server.db.selectFrom('siteState').selectAll().executeTakeFirst();
  await opening.open(tab.editor, id);

  tab.type({ emailSubject: 'Open me ' });
  expect((await actions.finishSaving(tab.editor)).emailSubject).toBe('Open me');

  tab.type({ emailPreview: 'Now', title: 'Half a thou' });
  await actions.saveEmailLines(tab.editor);
  await expect(actions.finishSaving(tab.editor)).rejects.toThrow(/Update Newsletter/);
  expect(await stored(id)).toMatchObject({ emailPreview: 'Now', title: 'A quiet week' });
  expect(server.host.rebuilds).toBe(rebuilds);
  expect(await server.db.selectFrom('siteState').selectAll().executeTakeFirst()).toMatchObject({
    contentVersion,
  });
});
