import type { ReactNode } from 'react';
import type { StoryBlock } from '../../../document/story-block.ts';
import { Badge } from '../../components/index.ts';
import { isSourcesWords } from '../state/story-blocks.ts';

export function RewriteBadge({
  story,
  className,
}: {
  story: StoryBlock;
  className: string;
}): ReactNode {
  if (!isSourcesWords(story)) return null;

  return (
    <Badge tone="warning" className={className}>
      Not yet rewritten
    </Badge>
  );
}
