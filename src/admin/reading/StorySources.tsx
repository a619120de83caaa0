import type { ReactNode } from 'react';
import { LoadError, Loading } from '../components/index.ts';
import { type ReaderProps, StoryReader } from './StoryReader.tsx';
import { useReading } from './use-reading.ts';

interface Props extends ReaderProps {
  groupId: number | null;
  /** For a story that the desk doesn't have, or whose reports were pruned. */
  fallback: ReactNode;
}

/** The reading pane beside a story in the editor. */
export function StorySources({ groupId, fallback, ...rest }: Props): ReactNode {
  const { data, error, reload } = useReading(groupId);
  if (groupId === null || error?.status === 404) return fallback;

  if (!data) {
    return error ? (
      <LoadError title="Failed to load the articles" error={error} onRetry={reload} />
    ) : (
      <Loading>Loading the articles...</Loading>
    );
  }

  return (
    <>
      <StoryReader key={groupId} groupId={groupId} reading={data} {...rest} />
      {data.sources.length === 0 && fallback}
    </>
  );
}
