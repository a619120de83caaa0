import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { type IssueBlock, newBlock } from '../../../document/blocks/block.ts';
import { FREETEXT_ID } from '../../../document/blocks/templates.ts';
import { Field, Textarea } from '../../components/index.ts';
import { editForm } from '../commands.ts';
import { nameOfBlock } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';

/** Each block's markdown as it is stored. */
export function MarkdownSource(): ReactNode {
  const stored = useStore(editor.$state).form.blocks;
  const blocks = stored.length > 0 ? stored : [newBlock('text', { id: FREETEXT_ID })];

  function source(block: IssueBlock, label: string, field: string, markdown: string): ReactNode {
    const change = (value: string): void =>
      editForm({
        blocks: blocks.map((other) => (other === block ? { ...block, [field]: value } : other)),
      });

    return (
      <Field key={`${block.id} ${field}`} label={`${label} as markdown`}>
        <Textarea
          className="growing font-mono"
          spellCheck={false}
          value={markdown}
          onChange={({ target }) => change(target.value)}
        />
      </Field>
    );
  }

  function sourcesOf(block: IssueBlock): ReactNode[] {
    const name = blocks.length === 1 ? 'Newsletter Content' : nameOfBlock(block, blocks);

    if ('markdown' in block) return [source(block, name, 'markdown', block.markdown)];
    if (block.kind === 'story') {
      return [
        source(block, name, 'description', block.description),
        source(block, `${name}, comment,`, 'note', block.note),
      ];
    }
    return [
      <p key={block.id} className="eyebrow">
        {block.kind === 'heading' ? block.title : name}
      </p>,
    ];
  }

  return <div className="min-h-[400px] space-y-4 py-6">{blocks.flatMap(sourcesOf)}</div>;
}
