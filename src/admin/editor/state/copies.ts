import { atom, type ReadableAtom } from 'nanostores';
import type { IssueForm } from './form.ts';
import type { JsonStorage } from './json-storage.ts';
import { type ReleasedForm, upgradedForm } from './released-copy.ts';

const COPY = 'watchdesk:copy:';

/** Work that the server doesn't have. Each opening of an issue has its own, so tabs never collide. */
export interface LocalCopy {
  key: string;
  form: IssueForm;
  issueId: number | null;
  /** Tells the issue from another that has come to have its id. */
  createdAt?: string;
  /** Without `issueId`: the slug of a first save whose answer never came. */
  slug: string | null;
  /** Fingerprints of the server texts that this work builds on. Any other is a conflict. */
  ownTexts: number[];
  /** The same, in a copy from before blocks. */
  releasedTexts?: number[];
  /** The browser tab that is typing into it. Null once it was put aside. */
  tab: string | null;
  keptAt: string;
}

export interface Tabs {
  own: string;
  /** The tabs that are open now. */
  living(): Promise<string[]>;
}

export interface Copies {
  /** Those that nobody is typing into, newest first. */
  $offers: ReadableAtom<LocalCopy[]>;
  refresh(): Promise<void>;
  find(key: string): LocalCopy | undefined;
  keep(copy: Omit<LocalCopy, 'tab' | 'keptAt'>, isOpen: boolean): void;
  discard(key: string): void;
}

export function newCopyKey(): string {
  return COPY + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function createCopies(jsonStorage: JsonStorage, tabs: Tabs): Copies {
  const $offers = atom<LocalCopy[]>([]);

  function find(key: string): LocalCopy | undefined {
    const copy = jsonStorage.get<Omit<LocalCopy, 'form'> & { form?: IssueForm & ReleasedForm }>(
      key,
    );
    const form = copy?.form;
    if (!copy || !form) return undefined;
    if (Array.isArray(form.blocks)) return { ...copy, form };
    if (!Array.isArray(form.stories)) return undefined;

    return { ...copy, form: upgradedForm(form), ownTexts: [], releasedTexts: copy.ownTexts };
  }

  async function refresh(): Promise<void> {
    const living = [tabs.own, ...(await tabs.living())];
    const offers = jsonStorage
      .keys()
      .flatMap((key) => (key.startsWith(COPY) && find(key)) || [])
      .filter((copy) => copy.tab === null || !living.includes(copy.tab));
    $offers.set(offers.sort((a, b) => b.keptAt.localeCompare(a.keptAt)));
  }

  return {
    $offers,
    refresh,
    find,

    keep(copy, isOpen) {
      const keptAt = new Date().toISOString();
      jsonStorage.set(copy.key, { ...copy, tab: isOpen ? tabs.own : null, keptAt });
      if (!isOpen) void refresh();
    },

    discard(key) {
      jsonStorage.remove(key);
      $offers.set($offers.get().filter((copy) => copy.key !== key));
    },
  };
}
