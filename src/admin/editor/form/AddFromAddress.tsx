import { CornerDownLeft } from 'lucide-react';
import { type ClipboardEvent, type ReactNode, useState } from 'react';
import { tellsTheSame } from '../../../contract/desk-row.ts';
import { isWebUrl } from '../../../lib/urls.ts';
import { useAction } from '../../api/index.ts';
import { IconButton, toast } from '../../components/index.ts';
import { addBlocks } from '../state/blocks.ts';
import { fetchStory } from '../stories/fetch-story.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

export function AddFromAddress(): ReactNode {
  const [address, setAddress] = useState('');

  const adding = useAction(async (url: string) => {
    await addStoryFrom(url);
    setAddress((typed) => (typed.trim() === url ? '' : typed));
  }, 'Failed to add a story from that address');

  function addAtOnce(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text/plain').trim();
    if (address === '' && isWebUrl(pasted)) adding.run(pasted);
  }

  return (
    <form
      className="quiet-field flex-1 sm:w-40 sm:flex-none"
      onSubmit={(event) => {
        event.preventDefault();
        adding.run(address.trim());
      }}
    >
      <input
        type="url"
        required
        aria-label="Address of an article"
        placeholder="or paste an address"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
        onPaste={addAtOnce}
      />
      {address && (
        <IconButton
          type="submit"
          size="small"
          icon={CornerDownLeft}
          label="Fetch"
          pending={adding.pending}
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
