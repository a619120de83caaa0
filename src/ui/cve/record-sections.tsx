import { Fragment, type ReactNode } from 'react';
import {
  type AffectedProduct,
  type CveRecord,
  isAffected,
  type RecordReference,
} from '../../contract/cve-record.ts';
import { counted } from '../../lib/text.ts';
import { whyNoFix } from './advice.ts';
import { Address, Facts, More, Section, WithAddresses } from './parts.tsx';

type Props = { record: CveRecord };

const SHOWN_PRODUCTS = 4;
const SHOWN_VERSIONS = 10;
const SHOWN_LINKS = 4;

const REFERENCE_LABELS: Record<RecordReference['kind'], string> = {
  advisory: 'Vendor advisory',
  vendor: 'On the vendor’s site',
  patch: 'Patch',
  mitigation: 'Mitigation',
  exploit: 'Exploit',
  other: 'Other references',
};

export function Versions({ record, isOutdated }: Props & { isOutdated: boolean }): ReactNode {
  const { affected, affectedSource, omittedProducts, otherLists } = record;

  return (
    <Section title="Affected versions">
      <p className="text-sm text-muted">
        {affected.length > 0
          ? `As ${affectedSource} lists them.`
          : 'The record lists no products. Its description may name them.'}
        {isOutdated &&
          ' This copy waits to be read again. Until then it may lack versions, and clears none.'}
      </p>
      <Products products={affected} omitted={omittedProducts} isFinal={!isOutdated} />

      {otherLists.map(({ source, products, omitted }) => (
        <Fragment key={source}>
          <p className="pt-2 text-sm text-muted">
            {source} adds these to the same record. Treat a version as affected if either list has
            it.
          </p>
          <Products products={products} omitted={omitted} isFinal={false} />
        </Fragment>
      ))}
    </Section>
  );
}

interface ListProps {
  products: AffectedProduct[];
  omitted: number;
  /** The list has been weighed against the whole record, so it can speak of fixes. */
  isFinal: boolean;
}

function Products({ products, omitted, isFinal }: ListProps): ReactNode {
  const cards = [...products.entries()].map(([position, product]) => (
    <Product key={position} product={product} isFinal={isFinal} />
  ));

  return (
    <>
      {cards.slice(0, SHOWN_PRODUCTS)}
      {cards.length > SHOWN_PRODUCTS && (
        <More label={counted(cards.length - SHOWN_PRODUCTS, 'more product')}>
          {cards.slice(SHOWN_PRODUCTS)}
        </More>
      )}
      {omitted > 0 && (
        <p className="text-sm text-muted">
          The official record has {counted(omitted, 'further product')}.
        </p>
      )}
    </>
  );
}

function Product({ product, isFinal }: { product: AffectedProduct; isFinal: boolean }): ReactNode {
  const {
    vendor,
    product: name,
    versions,
    fixed,
    ends,
    unaffected,
    unknown,
    others,
    doubts,
  } = product;
  const hasVendor = name.toLowerCase().startsWith(vendor.toLowerCase().split(' ')[0] ?? '');
  const listsAny = versions.length + unaffected.length + unknown.length + doubts.length > 0;
  const isUnstated = product.isUnstated || (others === 'affected' && !listsAny);
  const unstated =
    versions.length > 0 ? 'Further versions, which are not stated' : 'The versions are not stated';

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
          Affected: listed(isUnstated ? [...versions, unstated] : versions, SHOWN_VERSIONS),
          'Fixed in': fixed.length > 0 && <strong>{fixed.join(', ')}</strong>,
          [ends.length > 1 ? 'Ranges end at' : 'Range ends at']: ends.length > 0 && (
            <strong>{ends.join(', ')}</strong>
          ),
          'No fix named': isFinal && isAffected(product) && fixed.length === 0 && whyNoFix(product),
          'Not affected': listed(unaffected, SHOWN_VERSIONS),
          'Status unknown': listed(unknown, SHOWN_VERSIONS),
          [listsAny ? 'Other versions' : 'All versions']:
            !isUnstated && (isFinal || others === 'affected') && othersInWords(product),
        }}
      />
      {doubts.length > 0 && (
        <p role="note" className="rounded-lg bg-sunken p-3 text-sm leading-relaxed">
          {doubts.join(' ')} <strong>Go by the vendor’s advisory.</strong>
        </p>
      )}
    </div>
  );
}

function othersInWords({ others, doubts, ends }: AffectedProduct): string {
  if (others === 'affected' && ends.length > 0)
    return 'Not cleared by the record. Older branches may be affected too.';
  if (others === 'affected') return 'Treat as affected: that is the record’s default';
  if (others === 'unaffected') return 'Not affected';
  return doubts.length > 0 ? 'Uncertain' : 'The record does not settle it';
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
