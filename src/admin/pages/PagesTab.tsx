import { type ReactNode, useState } from 'react';
import type { PageRecord } from '../../contract/pages.ts';
import { useQuery } from '../api/index.ts';
import { LoadError, Loading } from '../components/index.ts';
import { useParameter } from '../navigation.ts';
import { PageEditor } from './PageEditor.tsx';
import { PageList } from './PageList.tsx';

export function PagesTab(): ReactNode {
  const { data: listed, error, reload } = useQuery('GET /api/admin/pages');
  const key = useParameter('page');

  // A save's answer stands in until the list has been read again.
  const [answered, setAnswered] = useState<{ after: PageRecord[]; page: PageRecord }>();

  if (!listed && error) {
    return <LoadError title="The pages could not be loaded" error={error} onRetry={reload} />;
  }
  if (!listed) return <Loading>Loading pages...</Loading>;
  if (!key) return <PageList pages={listed} />;

  const known = answered?.after === listed ? [answered.page, ...listed] : listed;
  return (
    <PageEditor
      pageKey={key}
      saved={known.find(({ id }) => String(id) === key)}
      onSaved={(page) => setAnswered({ after: listed, page })}
    />
  );
}
