import type { ReactNode } from 'react';
import type {
  AffectedProduct,
  CveRecord,
  RecordReference,
  VersionStatus,
} from '../../contract/cve-record.ts';
import { counted } from '../../lib/text.ts';
import { Address, Facts, More, Section, WithAddresses } from './parts.tsx';

type Props = { record: CveRecord };

const SHOWN_PRODUCTS = 4;
const SHOWN_VERSIONS = 10;
const SHOWN_LINKS = 4;

const STATUS_WORDS: Record<Exclude<VersionStatus, 'affected'>, string> = {
  unaffected: 'Not affected',
  unknown: 'The record does not say',
};

const REFERENCE_LABELS: Record<RecordReference['kind'], string> = {
  advisory: 'Vendor advisory',
  vendor: 'On the vendor’s site',
  patch: 'Patch',
  mitigation: 'Mitigation',
  exploit: 'Exploit',
  other: 'Other references',
};

export function Versions({ record }: Props): ReactNode {
  const { affected, affectedSource, omittedProducts } = record;
  const cards = [...affected.entries()].map(([position, product]) => (
    <Product key={position} product={product} />
  ));

  return (
    <Section title="Affected versions">
      <p className="text-sm text-muted">
        {affected.length > 0
          ? `As ${affectedSource} lists them.`
          : 'The record lists no products. Its description may name them.'}
      </p>
      {cards.slice(0, SHOWN_PRODUCTS)}
      {cards.length > SHOWN_PRODUCTS && (
        <More label={counted(cards.length - SHOWN_PRODUCTS, 'more product')}>
          {cards.slice(SHOWN_PRODUCTS)}
        </More>
      )}
      {omittedProducts > 0 && (
        <p className="text-sm text-muted">
          The official record has {counted(omittedProducts, 'further product')}.
        </p>
      )}
    </Section>
  );
}

function Product({ product }: { product: AffectedProduct }): ReactNode {
  const { vendor, product: name, versions, fixed, unaffected, unknown, others } = product;
  const hasVendor = name.toLowerCase().startsWith(vendor.toLowerCase().split(' ')[0] ?? '');
  const listsAny = versions.length + unaffected.length + unknown.length > 0;
  const isRestAffected = others === 'affected';
  const rest = listsAny ? 'every version that is not listed here' : 'all versions';

  return (
    <div className="card space-y-2 p-4">
      <h3 className="font-semibold">
        {(hasVendor ? name : `${vendor} ${name}`) || 'Unnamed product'}
        {product.scope && (
          <span className="text-sm font-normal text-muted"> ({product.scope})</span>
        )}
      </h3>
      <Facts
        facts={{
          Affected: (isRestAffected || versions.length > 0) && (
            <>
              {listed(versions, SHOWN_VERSIONS)}
              {isRestAffected && (versions.length > 0 ? `and ${rest}` : rest)}
            </>
          ),
          'Fixed in': fixed.length > 0 && <strong>{fixed.join(', ')}</strong>,
          'Not affected': listed(unaffected, SHOWN_VERSIONS),
          'Status unknown': listed(unknown, SHOWN_VERSIONS),
          [listsAny ? 'Other versions' : 'All versions']: !isRestAffected && STATUS_WORDS[others],
        }}
      />
    </div>
  );
}

export function Remedies({ record }: Props): ReactNode {
  const { solution, workaround, references } = record;
  const links = Object.entries(REFERENCE_LABELS).map(([kind, label]) => {
    const ofKind = references.filter((reference) => reference.kind === kind);
    return [
      label,
      listed(
        ofKind.map(({ url }) => <Address key={url} url={url} />),
        SHOWN_LINKS,
      ),
    ];
  });
  if (!solution && !workaround && references.length === 0) return null;

  return (
    <Section title="Fix and advisories">
      <Facts
        facts={{
          Solution: solution && <WithAddresses text={solution} />,
          Workaround: workaround && <WithAddresses text={workaround} />,
          ...Object.fromEntries(links),
        }}
      />
    </Section>
  );
}

function listed(items: ReactNode[], shown: number): ReactNode {
  if (items.length === 0) return null;
  const lines = [...items.entries()].map(([position, item]) => <li key={position}>{item}</li>);

  return (
    <>
      <ul>{lines.slice(0, shown)}</ul>
      {lines.length > shown && (
        <More label={`${lines.length - shown} more`}>
          <ul>{lines.slice(shown)}</ul>
        </More>
      )}
    </>
  );
}
