import { useStore } from '@nanostores/react';
import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { parseMediaPath } from '../../../lib/media.ts';
import { Button, IconButton } from '../../components/index.ts';
import { AttributeField } from '../AttributeField.tsx';
import { $uploads, send } from './uploads.ts';

export function PictureView(props: ReactNodeViewProps): ReactNode {
  const { node, deleteNode } = props;
  const { src, alt, upload } = node.attrs;
  const size = parseMediaPath(src);

  return (
    <NodeViewWrapper as="figure" className="picture-block">
      {size ? (
        <img src={src} alt={alt} width={size.width} height={size.height} draggable={false} />
      ) : (
        <Progress id={upload} />
      )}
      <div className="block-fields">
        <AttributeField {...props} name="caption" label="Caption" className="basis-full" />
        <AttributeField
          {...props}
          name="alt"
          label="Alt text"
          placeholder="What it shows, for those who can't see it"
          className="flex-1"
        />
        <IconButton size="small" icon={Trash2} label="Remove picture" onClick={deleteNode} />
      </div>
    </NodeViewWrapper>
  );
}

function Progress({ id }: { id: string }): ReactNode {
  const upload = useStore($uploads)[id];
  if (!upload) return <p className="picture-status">This picture was never uploaded.</p>;

  const { file, failure } = upload;
  if (!failure) {
    return (
      <label className="picture-status">
        Uploading {file.name}...
        <progress className="w-48 accent-accent" />
      </label>
    );
  }

  return (
    <div className="picture-status bg-danger-soft">
      <p role="alert" className="text-ink">
        <strong className="block text-danger">{file.name} was not added</strong> {failure}
      </p>
      <Button size="small" icon={RefreshCw} onClick={() => void send(id, file)}>
        Retry
      </Button>
    </div>
  );
}
