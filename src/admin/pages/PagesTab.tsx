import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { PageRecord } from '../../contract/pages.ts';
import { useQuery } from '../api/index.ts';
import { LoadError, Loading } from '../components/index.ts';
import { useParameter } from '../navigation.ts';
import { PageEditor } from './PageEditor.tsx';
import { PageList } from './PageList.tsx';
import { $heard } from './saving.ts';

export function PagesTab(): ReactNode {
  const { data: listed, error, reload } = useQuery('GET /api/admin/pages');
  const key = useParameter('page');
  const heard = useStore($heard);

  if (!listed && error) {
    return <LoadError title="The pages could not be loaded" error={error} onRetry={reload} />;
  }
  if (!listed) return <Loading>Loading pages...</Loading>;
  if (!key) return <PageList pages={listed} />;

  const inList = listed.find(({ id }) => String(id) === key);
  return <PageEditor pageKey={key} saved={newer(inList, heard[key])} />;
}

function newer(listed?: PageRecord, heard?: PageRecord | null): PageRecord | undefined {
  if (heard === null) return undefined;
  return heard && heard.version >= (listed?.version ?? 0) ? heard : listed;
}
