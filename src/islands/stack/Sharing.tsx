import { type ReactNode, useState } from 'react';
import { MOST_IN_A_FEED, stackPath } from '../../lib/subjects.ts';

export function Sharing({ stack }: { stack: string[] }): ReactNode {
  return (
    <section className="space-y-3 border-t border-line pt-8">
      <h2 className="headline text-2xl">Follow it, or share it</h2>
      <p className="max-w-2xl text-sm leading-relaxed text-muted">
        Your stack stays in this browser. These two addresses name its subjects, so whoever gets one
        can see what you run. So can your feed reader, and this site when one is opened.
      </p>
      <Address label="Link for your team" path={stackPath(stack)} />
      {stack.length <= MOST_IN_A_FEED ? (
        <Address label="RSS feed" path={stackPath(stack, '.xml')} />
      ) : (
        <p className="text-sm">
          A feed takes at most {MOST_IN_A_FEED} subjects. A vendor covers all of its products.
        </p>
      )}
    </section>
  );
}

function Address({ label, path }: { label: string; path: string }): ReactNode {
  const address = location.origin + path;
  const [outcome, setOutcome] = useState<{ address: string; words: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome({ address, words: 'Copied' });
    } catch {
      setOutcome({ address, words: 'Select it and copy' });
    }
  }

  return (
    <div className="flex max-w-3xl items-end gap-2 text-sm">
      <label className="min-w-0 grow space-y-1 font-medium">
        <span className="block">{label}</span>
        <input
          readOnly
          className="field font-normal"
          value={address}
          onFocus={(event) => event.target.select()}
        />
      </label>
      <button
        type="button"
        className="button button-quiet shrink-0"
        aria-live="polite"
        onClick={copy}
      >
        {outcome?.address === address ? outcome.words : 'Copy'}
        <span className="sr-only"> {label}</span>
      </button>
    </div>
  );
}
