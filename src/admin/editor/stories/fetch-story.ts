import { newStoryBlock, type StoryBlock } from '../../../document/story-block.ts';
import { cleanUrl } from '../../../lib/clean-url.ts';
import { api, reasonOf } from '../../api/index.ts';
import { toast } from '../../components/index.ts';
import { hasCode } from '../state/issue-api.ts';

/** Many sites refuse programs. Their story comes all the same, with no title and a toast that says why. */
export async function fetchStory(url: string): Promise<StoryBlock> {
  try {
    return await api('POST /api/admin/desk/story-from-url', { body: { url } });
  } catch (error) {
    if (!hasCode(error, 'PAGE_UNREADABLE')) throw error;

    toast({
      title: 'The page could not be read',
      description: 'Its story has only the address. Write the title in the editor.',
      detail: reasonOf(error),
    });
    const source = new URL(url).hostname.replace(/^www\./, '');
    return newStoryBlock({ source, sourceUrl: cleanUrl(url) });
  }
}
