import { open } from '../../../src/admin/editor/state/opening.ts';
import { newBlock } from '../../../src/document/blocks/block.ts';
import { apiClient, logIn } from '../client.ts';
import { simulatedBrowser } from '../editor.ts';
import { STORY } from './tour.ts';

/** The browser's storage after tabs that were typed into have crashed. It changes nothing on the server. */
export async function leaveUnsavedWork(siteUrl: string) {
  const session = await logIn(apiClient(() => siteUrl));
  const admin = apiClient(
    () => siteUrl,
    async () => session,
  );
  const { storage, openTab } = simulatedBrowser(admin);
  const issues = (await admin.get('/api/admin/newsletters')).body;

  openTab().type({
    title: 'Never saved',
    blocks: [newBlock('text', { markdown: 'Only in this browser.' }), newBlock('story', STORY)],
  });

  for (const title of ['Stories set aside, draft', 'Essay set aside, draft', 'Sections']) {
    const tab = openTab();
    await open(tab.editor, issues.find((issue) => issue.title === title).id);
    const typed = newBlock('text', { markdown: 'Typed before the upgrade.' });
    tab.type({ summary: 'A new summary.', blocks: [...tab.form().blocks, typed] });
  }

  // The pages' store needs a window, so its entries are spelt out as it writes them.
  const [{ id, version, slug, title, published, inFooter }] = (await admin.get('/api/admin/pages'))
    .body;
  const form = { title, slug, markdown: 'Typed before the upgrade.', published, inFooter };
  storage.setItem(`page_copy:${id}`, JSON.stringify({ form, version }));
  const unsaved = { ...form, title: 'Never saved', slug: 'never-saved', published: false };
  storage.setItem('page_copy:new-1750000000000', JSON.stringify({ form: unsaved }));

  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index));
  return Object.fromEntries(keys.map((key) => [key, storage.getItem(key)]));
}
