import { useStore } from '@nanostores/react';
import { computed } from 'nanostores';
import type { ReactNode } from 'react';
import { Badge } from '../../../components/index.ts';
import { toRewrite } from '../../state/blocks.ts';
import { editor } from '../../this-tab.ts';

/** As text, so that a keystroke which changes no verdict renders no badge. */
const $unwritten = computed(editor.$state, ({ form }) =>
  toRewrite(form.blocks)
    .map(({ id }) => id)
    .join('\n'),
);

export function RewriteBadge({ id }: { id: string }): ReactNode {
  return (
    useStore($unwritten).split('\n').includes(id) && <Badge tone="warning">Not yet rewritten</Badge>
  );
}
