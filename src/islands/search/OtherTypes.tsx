import { type ReactNode, useEffect, useState } from 'react';
import { CONTENT_TYPES } from '../../lib/search-query.ts';
import { useRequest } from '../use-request.ts';
import { TYPES } from './SearchForm.tsx';
import type { Asked } from './use-search.ts';

interface Props {
  asked: Asked;
  onType(type: string): void;
}

/** Offers the content types that do have results. */
export function OtherTypes({ asked, onType }: Props): ReactNode {
  const others = CONTENT_TYPES.filter((type) => type !== asked.type);

  return (
    <p className="mt-5 flex flex-wrap justify-center gap-2 empty:hidden">
      {others.map((type) => (
        <Offer key={`${type} ${asked.q}`} q={asked.q} type={type} onType={onType} />
      ))}
    </p>
  );
}

function Offer({
  q,
  type,
  onType,
}: Pick<Props, 'onType'> & { q: string; type: keyof typeof TYPES }): ReactNode {
  const [hasResults, setHasResults] = useState(false);
  const { send } = useRequest('GET /api/search');

  useEffect(
    () => send({ q, type, limit: 1 }, ({ body }) => setHasResults(body.length > 0)),
    [q, type, send],
  );

  return (
    hasResults && (
      <button type="button" className="button button-quiet" onClick={() => onType(type)}>
        Show results in {TYPES[type]}
      </button>
    )
  );
}
