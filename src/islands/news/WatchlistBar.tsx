import { X } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { unwatch, watch } from './watchlist.ts';

interface Props {
  products: string[];
  /** Without `onOnlyChange`, it offers neither the filter nor the way to /stack. */
  only?: boolean;
  onOnlyChange?(only: boolean): void;
}

export function WatchlistBar({ products, only, onOnlyChange }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    watch(typed);
    setTyped('');
  }

  function remove(product: string): void {
    unwatch(product);
    if (products.length === 1) onOnlyChange?.(false);
    input.current?.focus();
  }

  return (
    <section
      aria-label="Watchlist"
      className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl bg-sunken p-3 text-sm"
    >
      <form className="flex gap-2 max-sm:w-full" onSubmit={add}>
        <input
          ref={input}
          className="field sm:w-56"
          aria-label="Add a product to your watchlist"
          placeholder="Product or vendor"
          maxLength={200}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <button type="submit" className="button button-quiet">
          Watch
        </button>
      </form>

      {onOnlyChange && products.length === 0 && (
        <p className="text-muted">
          Stories about products on your watchlist are marked. The list stays in this browser.
        </p>
      )}
      {products.map((product) => (
        <span
          key={product}
          className="-mr-2 flex max-w-full items-center rounded-full border border-line bg-surface pl-3 font-medium"
        >
          <span className="truncate">{product}</span>
          {/* The id keeps the product's name out of click tracking. */}
          <button
            type="button"
            className="icon-button size-8 rounded-full"
            aria-label={`Remove ${product}`}
            data-analytics-id="unwatch"
            onClick={() => remove(product)}
          >
            <X />
          </button>
        </span>
      ))}
      {onOnlyChange && (products.length > 0 || only) && (
        <label className="flex cursor-pointer items-center gap-2 p-1 font-medium lg:ml-auto">
          <input
            type="checkbox"
            className="size-4 accent-accent"
            checked={only}
            onChange={(event) => onOnlyChange(event.target.checked)}
          />
          Only my watchlist
        </label>
      )}
      {onOnlyChange && products.length > 0 && (
        <a href="/stack" className="text-link py-1">
          This week for my stack
        </a>
      )}
    </section>
  );
}
