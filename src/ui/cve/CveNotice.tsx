import type { ReactNode } from 'react';
import { CVE_NOTICE } from '../../contract/cve-record.ts';
import { ExternalLink } from '../ExternalLink.tsx';

export function CveNotice(): ReactNode {
  return (
    <p className="mt-12 border-t border-line pt-4 text-xs leading-relaxed text-muted">
      {CVE_NOTICE}{' '}
      <ExternalLink href="https://www.cve.org/Legal/TermsOfUse" className="underline">
        Terms of use
      </ExternalLink>
    </p>
  );
}
