import { CornerDownLeft } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import * as z from 'zod';
import { tellsTheSame } from '../../../contract/made-from.ts';
import { newStoryBlock, type StoryBlock } from '../../../document/story-block.ts';
import { cleanUrl } from '../../../lib/clean-url.ts';
import { hostOf, isWebUrl } from '../../../lib/urls.ts';
import { hasCode } from '../../api/errors.ts';
import { api, reasonOf } from '../../api/index.ts';
import { useForm } from '../../components/form.ts';
import { IconButton, toast } from '../../components/index.ts';
import { addBlocks } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

/** The server judges the address: this field has no room for a complaint. */
const schema = z.object({ url: z.string().trim().min(1) });

export function AddFromAddress(): ReactNode {
  const form = useForm(
    schema,
    async ({ url }) => {
      await addStoryFrom(url);
      if (form.getValues('url').trim() === url) form.reset();
    },
    { initial: { url: '' }, failure: 'Failed to add a story from that address' },
  );
  const address = form.watch('url');

  function addAtOnce(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData('text/plain').trim();
    if (address !== '' || !isWebUrl(pasted)) return;

    event.preventDefault();
    form.change('url', pasted);
    event.currentTarget.form?.requestSubmit();
  }

  return (
    <form {...form.attributes} className="quiet-field flex-1 sm:w-40 sm:flex-none">
      <input
        type="url"
        aria-label="Address of an article"
        placeholder="or paste an address"
        onPaste={addAtOnce}
        {...form.register('url')}
      />
      {address && (
        <IconButton
          type="submit"
          size="small"
          icon={CornerDownLeft}
          label="Fetch"
          pending={form.pending}
        />
      )}
    </form>
  );
}

async function addStoryFrom(url: string): Promise<void> {
  const workingCopy = editor.$workingCopy.get();
  const story = await fetchStory(url);

  const { form, isOpen } = workingCopy.$state.get();
  if (!isOpen) return;

  const known = form.blocks.find((other) => tellsTheSame(story, other));
  if (known) toast({ title: 'This issue has that story already' });
  else addBlocks(workingCopy, [story]);
  goTo({ field: story.title ? 'description' : 'title', blockId: (known ?? story).id });
}

/** Many sites refuse programs. Their story comes all the same, with no title and a toast that says why. */
async function fetchStory(url: string): Promise<StoryBlock> {
  try {
    return await api('POST /api/admin/desk/story-from-url', { body: { url } });
  } catch (error) {
    if (!hasCode(error, 'PAGE_UNREADABLE')) throw error;

    toast({
      title: 'The page could not be read',
      description: 'Its story has only the address. Write the title in the editor.',
      detail: reasonOf(error),
    });
    return newStoryBlock({ source: hostOf(url), sourceUrl: cleanUrl(url) });
  }
}
