import { useStore } from '@nanostores/react';
import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasSource } from '../../../contract/made-from.ts';
import type { BriefBlock, StoryBlock } from '../../../document/blocks/block.ts';
import { textsOf } from '../../../document/blocks/kinds/index.ts';
import { findCves } from '../../../lib/cve.ts';
import { EmptyState, LoadError, Loading, toast } from '../../components/index.ts';
import { endOfStory, type Passage, quotationOf } from '../../reading/quotation.ts';
import { StoryReader } from '../../reading/StoryReader.tsx';
import { useReading } from '../../reading/use-reading.ts';
import { nameOfBlock } from '../state/blocks.ts';
import { editor } from '../this-tab.ts';
import { $blockInFocus } from '../view.ts';
import { CveCard } from './CveCard.tsx';
import { makeLead, ownReports, ReportList } from './ReportList.tsx';

const MAX_CVES = 4;

/** What the outlets and the catalogues say of the story or brief that is being written. */
export function Sources(): ReactNode {
  const { blocks } = useStore(editor.$state).form;
  const id = useStore($blockInFocus);
  const block = blocks.find((other) => other.id === id);

  if (!block || !('groupId' in block)) {
    return (
      <EmptyState icon={BookOpen} title="No story in hand">
        Put the caret in a story or a brief, and its articles and CVEs stand here.
      </EmptyState>
    );
  }
  return (
    <section aria-label="Reports and CVEs">
      <h3 className="mb-3 font-semibold">{nameOfBlock(block, blocks)}</h3>
      <StoryFacts key={block.id} block={block} />
    </section>
  );
}

function StoryFacts({ block }: { block: StoryBlock | BriefBlock }): ReactNode {
  const { data, error, loading, reload } = useReading(block.groupId);
  const sources = data?.sources ?? [];

  const texts = [...textsOf(block, 'plainFields'), ...textsOf(block, 'markdownFields')].map(
    ([, text]) => text,
  );
  const reported = sources.flatMap(({ title, excerpt }) => findCves(`${title}\n${excerpt}`));
  const cves = [...new Set([...findCves(texts.join('\n')), ...reported])];

  return (
    <div className="space-y-3">
      {cves.slice(0, MAX_CVES).map((id) => (
        <CveCard key={id} id={id} />
      ))}
      {cves.length > MAX_CVES && (
        <p className="text-muted">And {cves.length - MAX_CVES} more CVEs.</p>
      )}

      {error && error.status !== 404 && (
        <LoadError title="Failed to load the reports" error={error} onRetry={reload} />
      )}
      {loading && !data && <Loading>Loading the reports...</Loading>}
      {data && (
        <StoryReader
          groupId={data.row.groupId ?? 0}
          reading={data}
          toldCves={cves.slice(0, MAX_CVES)}
          isLead={(url) => hasSource(block, url)}
          onMakeLead={(lead) => makeLead(block, lead)}
          onQuote={(passage) => quoteAfter(block.id, passage)}
        />
      )}
      {/* Reports are pruned in time, while the block keeps what it took from them. */}
      {!loading && sources.length === 0 && <ReportList block={block} />}
      {!loading && sources.length + ownReports(block).length + cves.length === 0 && (
        <p className="text-muted">
          A story from the Desk has its articles here. Name a CVE to see what is known of it.
        </p>
      )}
    </div>
  );
}

function quoteAfter(blockId: string, passage: Passage): void {
  const workingCopy = editor.$workingCopy.get();
  const { blocks } = workingCopy.$state.get().form;
  const place = blocks.findIndex(({ id }) => id === endOfStory(blockId, blocks)) + 1;

  workingCopy.edit({ blocks: blocks.toSpliced(place, 0, quotationOf(passage)) });
  toast({ title: 'Quoted under the story', description: `With its source, ${passage.source}.` });
}
