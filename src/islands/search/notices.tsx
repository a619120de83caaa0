import type { ReactNode } from 'react';

export const EXAMPLES = ['ransomware', 'APT groups', 'cloud security', 'zero-day'];

export function StartNotice({ onExample }: { onExample(q: string): void }): ReactNode {
  return (
    <Notice heading="Start Your Search">
      <p>Enter at least 3 characters to search through our cybersecurity newsletter archive</p>
      <p className="mt-5 flex flex-wrap justify-center gap-2">
        {EXAMPLES.map((example) => (
          <button
            key={example}
            type="button"
            className="button button-quiet"
            onClick={() => onExample(example)}
          >
            {example}
          </button>
        ))}
      </p>
      <p className="mt-5 text-sm">
        Or browse{' '}
        <a href="/cve" className="text-link underline">
          the CVEs covered
        </a>{' '}
        or{' '}
        <a href="/subject" className="text-link underline">
          vendors, products and threats
        </a>
      </p>
    </Notice>
  );
}

export function NothingFoundNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Notice heading="No results found">
      <p>
        Try adjusting your search terms or browse our{' '}
        <a href="/archive" className="text-link underline">
          newsletter archive
        </a>
      </p>
      {children}
    </Notice>
  );
}

function Notice({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <div className="rounded-xl border border-dashed border-line px-5 py-14 text-center text-muted">
      <h2 className="headline mb-2 text-2xl text-ink">{heading}</h2>
      {children}
    </div>
  );
}
