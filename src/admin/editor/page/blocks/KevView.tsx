import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { newBlock } from '../../../../document/blocks/block.ts';
import { flatBlocks } from '../../../../document/layout.ts';
import { blocksToHtml } from '../../../../document/markdown/to-html.ts';
import { blockParts } from '../../../../document/parts.ts';
import { IconButton, LoadError, Loading } from '../../../components/index.ts';
import { AttributeField } from '../../../rich-text/AttributeField.tsx';
import { useKevRows } from '../../use-kev-rows.ts';

/** The editor chooses the days. The rows are the catalogue's, as readers will get them. */
export function KevView(props: ReactNodeViewProps): ReactNode {
  const block = newBlock('kev', props.node.attrs);
  const { data: rows, error, loading, reload } = useKevRows(block);
  const tree = rows && flatBlocks(blockParts({ title: '', blocks: [{ ...block, rows }] }));

  return (
    <NodeViewWrapper role="group" aria-label="KEV table" className="kev-block">
      <div className="block-fields">
        <AttributeField {...props} name="from" label="From" type="date" />
        <AttributeField {...props} name="to" label="To" type="date" />
        <span className="block-tools">
          <IconButton
            size="small"
            icon={Trash2}
            label="Remove KEV table"
            onClick={props.deleteNode}
          />
        </span>
      </div>
      {error && <LoadError title="Failed to load the catalogue" error={error} onRetry={reload} />}
      {loading && !tree && <Loading>Loading the catalogue...</Loading>}
      {tree && (
        <div className="prose mt-2" dangerouslySetInnerHTML={{ __html: blocksToHtml(tree) }} />
      )}
    </NodeViewWrapper>
  );
}
