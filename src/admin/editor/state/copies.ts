import { atom, type ReadableAtom } from 'nanostores';
import type { IssueBlock } from '../../../document/blocks/block.ts';
import type { IssueForm } from './form.ts';
import { type FormerCopy, upgradedCopy } from './former-copies.ts';
import type { JsonStorage } from './json-storage.ts';
import { byId } from './merge.ts';
import type { Work, WorkingCopyState } from './working-copy.ts';

export const COPY_PREFIX = 'watchdesk:copy:';

/** Work that the server doesn't have. Each opening of an issue has its own, so tabs never collide. */
export interface LocalCopy extends Omit<Work, 'saved'> {
  key: string;
  /** Null in the work of an earlier release, which kept no base. */
  saved: IssueForm | null;
  issueId: number | null;
  /** Tells the issue from another that has come to have its id. */
  createdAt?: string;
  /** The browser tab that is typing into it. Null once it was put aside. */
  tab: string | null;
  keptAt: string;
}

/** A block that is the same as in the copy's own form is only named, as this is written at each keystroke. */
type PackedForm = Omit<IssueForm, 'blocks'> & { blocks: (IssueBlock | string)[] };

interface StoredCopy extends Omit<LocalCopy, 'key' | 'saved' | 'sent'> {
  saved: PackedForm | null;
  sent: { writer: { key: string; save: number }; form: PackedForm } | null;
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
  keep(key: string, state: WorkingCopyState): void;
  discard(key: string): void;
}

export function createCopies(jsonStorage: JsonStorage, tabs: Tabs): Copies {
  const $offers = atom<LocalCopy[]>([]);

  function find(key: string): LocalCopy | undefined {
    const stored = jsonStorage.get<StoredCopy | FormerCopy>(COPY_PREFIX + key);
    if (!stored?.form) return undefined;

    if (!('clashes' in stored)) {
      jsonStorage.set(COPY_PREFIX + key, upgradedCopy(stored));
      return find(key);
    }
    const { form, saved, sent } = stored;
    return {
      ...stored,
      key,
      saved: saved && unpack(saved, form),
      sent: sent && { ...sent, form: unpack(sent.form, form) },
    };
  }

  async function refresh(): Promise<void> {
    const living = [tabs.own, ...(await tabs.living())];
    const offers = jsonStorage
      .keys()
      .flatMap(
        (name) => (name.startsWith(COPY_PREFIX) && find(name.slice(COPY_PREFIX.length))) || [],
      )
      .filter((copy) => copy.tab === null || !living.includes(copy.tab));
    $offers.set(offers.sort((a, b) => b.keptAt.localeCompare(a.keptAt)));
  }

  return {
    $offers,
    refresh,
    find,

    keep(key, { form, saved, sent, clashes, replacesOthers, pictures, issue, isOpen }) {
      const copy: StoredCopy = {
        ...{ form, clashes, replacesOthers, pictures },
        saved: pack(saved, form),
        sent: sent && { ...sent, form: pack(sent.form, form) },
        issueId: issue?.id ?? null,
        createdAt: issue?.createdAt,
        tab: isOpen ? tabs.own : null,
        keptAt: new Date().toISOString(),
      };
      jsonStorage.set(COPY_PREFIX + key, copy);
      if (!isOpen) void refresh();
    },

    discard(key) {
      jsonStorage.remove(COPY_PREFIX + key);
      if ($offers.get().some((copy) => copy.key === key)) {
        $offers.set($offers.get().filter((copy) => copy.key !== key));
      }
    },
  };
}

function pack(other: IssueForm, form: IssueForm): PackedForm {
  const shared = new Set(form.blocks);
  return { ...other, blocks: other.blocks.map((block) => (shared.has(block) ? block.id : block)) };
}

function unpack(packed: PackedForm, form: IssueForm): IssueForm {
  const own = byId(form.blocks);
  const blocks = packed.blocks.flatMap((block) =>
    typeof block === 'string' ? (own.get(block) ?? []) : block,
  );
  return { ...packed, blocks };
}
