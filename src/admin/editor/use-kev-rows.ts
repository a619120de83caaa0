import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import {
  blocksOfKind,
  type IssueBlock,
  type KevBlock,
  type KevRow,
} from '../../document/blocks/block.ts';
import { calendarDate } from '../../lib/fields.ts';
import { api, type Query, useQuery } from '../api/index.ts';
import { $openIssue } from './view.ts';

/** The rows that were frozen at publication, or else those that would be now. */
export function useKevRows(table: KevBlock): Query<KevRow[]> {
  const frozen = frozenRows(table, useStore($openIssue)?.blocks);
  const { from, to } = table;
  const current = useQuery(
    'GET /api/admin/kev-rows',
    !frozen && hasDays(table) ? { query: { from, to } } : null,
  );
  return frozen ? { ...current, data: frozen } : current;
}

/** The blocks for a preview, each KEV table with its rows as soon as they are here. */
export function useBlocksWithRows(blocks: IssueBlock[]): IssueBlock[] {
  const [filled, setFilled] = useState<{ blocks: IssueBlock[]; from: IssueBlock[] }>();

  useEffect(() => {
    Promise.all(blocks.map(withRows)).then(
      (result) => setFilled({ blocks: result, from: blocks }),
      // The table on the editor's page tells why, and can try again.
      () => setFilled({ blocks, from: blocks }),
    );
  }, [blocks]);

  return filled?.from === blocks ? filled.blocks : blocks.filter(({ kind }) => kind !== 'kev');
}

async function withRows(block: IssueBlock): Promise<IssueBlock> {
  if (block.kind !== 'kev' || !hasDays(block)) return block;

  const query = { from: block.from, to: block.to };
  const frozen = frozenRows(block, $openIssue.get()?.blocks);
  return { ...block, rows: frozen ?? (await api('GET /api/admin/kev-rows', { query })) };
}

function frozenRows({ id, from, to }: KevBlock, saved: IssueBlock[] = []): KevRow[] | undefined {
  const table = blocksOfKind('kev', saved).find((other) => other.id === id);
  const isFrozen = $openIssue.get()?.published && table?.from === from && table.to === to;
  return isFrozen ? table.rows : undefined;
}

function hasDays({ from, to }: KevBlock): boolean {
  return [from, to].every((day) => calendarDate.safeParse(day).success);
}
