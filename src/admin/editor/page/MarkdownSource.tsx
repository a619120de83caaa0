import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { textsOf } from '../../../document/blocks/kinds/index.ts';
import { FREETEXT_ID } from '../../../document/blocks/templates.ts';
import { Button, Field, Textarea } from '../../components/index.ts';
import { editForm } from '../commands.ts';
import { nameOfBlock } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';
import { goTo } from '../view.ts';

/** Each block's markdown as it is stored. */
export function MarkdownSource(): ReactNode {
  const stored = useStore(editor.$state).form.blocks;
  const blocks = stored.length > 0 ? stored : [newBlock('text', { id: FREETEXT_ID })];

  function change(block: IssueBlock, field: string, markdown: string): void {
    editForm({
      blocks: blocks.map((one) => (one === block ? { ...block, [field]: markdown } : one)),
    });
  }

  function sourcesOf(block: IssueBlock): ReactNode {
    const name = blocks.length === 1 ? 'Newsletter Content' : nameOfBlock(block, blocks);
    const texts = textsOf(block, 'markdownFields');

    if (texts.length === 0) {
      return (
        <p key={block.id} className="eyebrow">
          {textsOf(block, 'plainFields')[0]?.[1] || name}
        </p>
      );
    }
    return texts.map(([field, markdown], at) => (
      <Field
        key={`${block.id} ${field}`}
        label={`${at > 0 ? `${name}, ${field},` : name} as markdown`}
      >
        <Textarea
          className="growing font-mono"
          spellCheck={false}
          value={markdown}
          onChange={({ target }) => change(block, field, target.value)}
        />
      </Field>
    ));
  }

  return (
    <div className="min-h-[400px] space-y-4 py-6">
      <Button size="small" onClick={() => goTo({ field: 'content' })}>
        Back to rich text
      </Button>
      {blocks.map(sourcesOf)}
    </div>
  );
}
