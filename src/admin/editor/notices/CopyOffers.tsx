import { useStore } from '@nanostores/react';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shownTitle } from '../../../lib/bidi.ts';
import { counted } from '../../../lib/text.ts';
import { Button, confirm, Time } from '../../components/index.ts';
import { CommandButton } from '../CommandButton.tsx';
import { restoreCopy } from '../commands.ts';
import type { LocalCopy } from '../state/copies.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

const SHOWN_AT_FIRST = 3;

/** Work that never reached the server. It is offered until the editor takes or discards it. */
export function CopyOffers(): ReactNode {
  const offers = useStore(editor.copies.$offers);
  const [showsAll, setShowsAll] = useState(false);
  if (offers.length === 0) return null;

  const shown = showsAll ? offers : offers.slice(0, SHOWN_AT_FIRST);

  return (
    <section aria-labelledby="unsaved-work" className="rounded-lg bg-warning-soft px-4 py-3">
      <h3 id="unsaved-work" className="flex items-center gap-3 font-semibold text-warning">
        <History className="size-4" />
        Unsaved work kept in this browser
      </h3>
      <ul className="sm:pl-7">
        {shown.map((copy) => (
          <Offer key={copy.key} copy={copy} />
        ))}
      </ul>
      {shown.length < offers.length && (
        <button type="button" className="link mt-2 sm:ml-7" onClick={() => setShowsAll(true)}>
          Show {offers.length - shown.length} older
        </button>
      )}
    </section>
  );
}

function Offer({ copy }: { copy: LocalCopy }): ReactNode {
  const { key, form } = copy;
  const title = shownTitle(form.title);
  const stories = form.blocks.filter((block) => 'groupId' in block);
  const text = form.blocks.map((block) => ('markdown' in block ? block.markdown : '')).join(' ');
  const size =
    stories.length > 0
      ? counted(stories.length, 'story', 'stories')
      : counted(text.match(/\S+/g)?.length ?? 0, 'word');

  async function discard(): Promise<void> {
    const agreed = await confirm({
      title: 'Discard unsaved work',
      description: `This is the only copy of these changes to "${title}".`,
      confirmLabel: 'Discard',
      danger: true,
    });
    if (agreed) editor.copies.discard(key);
  }

  return (
    <li className="mt-2 flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <p id={`offer-${key}`} className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <span className="font-medium">{title}</span>
        <span className="text-muted">
          {' '}
          · {size} · <Time value={copy.keptAt} />
        </span>
      </p>
      <div className="flex gap-1">
        <CommandButton
          command={`restore ${key}`}
          aria-describedby={`offer-${key}`}
          onClick={() => void restoreCopy(key).then(() => goTo({ field: 'title' }))}
        >
          Restore
        </CommandButton>
        <Button
          size="small"
          variant="ghost"
          aria-describedby={`offer-${key}`}
          onClick={() => void discard()}
        >
          Discard
        </Button>
      </div>
    </li>
  );
}
