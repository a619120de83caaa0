import type { SubjectChanged } from '../../contract/subjects.ts';
import { refresh } from '../api/index.ts';
import { toast } from '../components/index.ts';
import { setParameters } from '../navigation.ts';

/** Says that the change is made, and opens its subject. */
export function showChanged(title: string, { slug, isApplied }: SubjectChanged): void {
  const description = isApplied
    ? undefined
    : 'Older issues and news follow with the scheduled work.';
  toast({ title, description });

  refresh('/api/subjects', '/api/admin/subjects', '/api/admin/hidden-subjects');
  setParameters({ subject: slug });
}
