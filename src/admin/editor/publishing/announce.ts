import { api } from '../../api/index.ts';
import { $toast, toast } from '../../components/toast.ts';

const TITLE = 'Newsletter Published';
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** The main page is static, so the news that the issue is on it waits for the build. */
export async function announcePublished(id: number): Promise<void> {
  const description = 'Its page can be read now. The main page follows when the site is rebuilt.';
  toast({ title: TITLE, description });

  try {
    if (!(await arrivesOnTheSite(id))) return;
  } catch {
    // The portal's header goes on watching the build, and says what went wrong.
    return;
  }

  const shown = $toast.get();
  const isFailureShown = shown?.open && shown.variant === 'danger';
  if (!isFailureShown) {
    toast({
      title: TITLE,
      description: 'Your newsletter is now live and visible on the main page!',
    });
  }
}

async function arrivesOnTheSite(id: number): Promise<boolean> {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.3, LONGEST_WAIT_MS)) {
    const { state } = await api('GET /api/admin/site-status');
    if (state === 'failed') return false;
    // An issue with an earlier date goes to the archive only.
    if (state === 'live')
      return (await api('GET /api/newsletters/:slug', { params: { slug: 'latest' } })).id === id;

    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
