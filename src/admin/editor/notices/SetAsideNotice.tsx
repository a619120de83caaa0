import { useStore } from '@nanostores/react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button, Notice } from '../../components/index.ts';
import { editForm } from '../commands.ts';
import { SET_ASIDE_TITLE, setAsideBlocks } from '../state/released-copy.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

/** An issue from before blocks may hold text under the template that it doesn't use. */
export function SetAsideNotice(): ReactNode {
  const { issue, form } = useStore(editor.$state);
  const [isDismissed, setIsDismissed] = useState(false);
  const aside = useMemo(
    () =>
      issue && (issue.unusedText || (issue.template === 'freetext' && issue.stories.length > 0))
        ? setAsideBlocks(issue)
        : [],
    [issue],
  );
  const isAdded = form.blocks.some((block) => 'title' in block && block.title === SET_ASIDE_TITLE);
  if (aside.length === 0 || isAdded || isDismissed) return null;

  function add(): void {
    const ids = new Set(form.blocks.map(({ id }) => id));
    editForm({ blocks: [...form.blocks, ...aside.filter(({ id }) => !ids.has(id))] });
    goTo({ field: 'title', blockId: aside[0]?.id });
    setIsDismissed(true);
  }

  return (
    <Notice
      actions={
        <>
          <Button size="small" onClick={add}>
            Add it to the page
          </Button>
          <Button size="small" variant="ghost" onClick={() => setIsDismissed(true)}>
            Not now
          </Button>
        </>
      }
    >
      This issue has text set aside under the other template. Readers don't see it.
    </Notice>
  );
}
