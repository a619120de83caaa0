import { ApiError } from '../../src/admin/api/errors.ts';
import { createCopies } from '../../src/admin/editor/state/copies.ts';
import { createEditor } from '../../src/admin/editor/state/editor.ts';
import type { IssueForm } from '../../src/admin/editor/state/form.ts';
import { issueApi } from '../../src/admin/editor/state/issue-api.ts';
import { createJsonStorage } from '../../src/admin/editor/state/json-storage.ts';
import { saveStatus } from '../../src/admin/editor/state/save-status.ts';
import { requestLine } from '../../src/contract/api.ts';
import { newBlock } from '../../src/document/blocks/block.ts';
import type { ApiClient } from './client.ts';

/** Long enough never to fire: such a tab autosaves only on `autosaveNow`. */
const NEVER = { pauseMs: 2 ** 30, longestMs: 2 ** 30 };

const freeText = (markdown: string) => newBlock('text', { id: 'text', markdown });

const contentOf = ({ blocks }) => blocks.map(({ markdown }) => markdown).join('\n\n');

/** The editor's logic without a browser: tabs that share a storage and call the real server. */
export function simulatedBrowser(admin: ApiClient) {
  const storage = memoryStorage();
  const living = new Set<string>();

  function openTab(timing = NEVER) {
    const own = crypto.randomUUID();
    living.add(own);

    const network = {
      /** Which writes fail: those that never arrive, or those whose answer never comes back. */
      loses: null as 'requests' | 'answers' | null,
      /** Runs while a write is on its way. */
      meanwhile: async () => {},
      writes: 0,
    };

    async function call(route, input) {
      const { method, path } = requestLine(route, input);
      const isWrite = method !== 'GET';
      const outage = new ApiError(0, 'CONNECTION_FAILED', 'Unable to connect');
      if (isWrite) {
        network.writes++;
        await network.meanwhile();
        if (network.loses === 'requests') throw outage;
      }

      const answer = await admin.send(method, path, input.body);
      if (isWrite && network.loses === 'answers') throw outage;
      if (answer.status < 400) return answer.body;
      throw new ApiError(answer.status, answer.body.code, answer.body.message);
    }

    const jsonStorage = createJsonStorage(() => storage);
    const editor = createEditor({
      api: issueApi(call),
      copies: createCopies(jsonStorage, { own, living: async () => [...living] }),
      timing,
      defaults: { author: 'The Editor', issueNumber: '1', publicationDate: '2025-06-09' },
    });

    return {
      editor,
      network,
      jsonStorage,
      /** `content` stands for a body of one text block. */
      type({ content, ...changes }: Partial<IssueForm> & { content?: string }) {
        const body = content === undefined ? {} : { blocks: [freeText(content)] };
        editor.$workingCopy.get().edit({ ...changes, ...body });
      },
      content: () => contentOf(editor.$state.get().form),
      form: () => editor.$state.get().form,
      /** Changes the fields of one block. */
      change(id: string, fields: object) {
        const { blocks } = editor.$state.get().form;
        const changed = blocks.map((block) => (block.id === id ? { ...block, ...fields } : block));
        editor.$workingCopy.get().edit({ blocks: changed });
      },
      clashes: () => editor.$state.get().clashes,
      status: () => saveStatus(editor.$state.get()).kind,
      crash: () => living.delete(own),
      async offers() {
        await editor.copies.refresh();
        return editor.copies.$offers.get();
      },
    };
  }

  return { storage, openTab };
}

function memoryStorage() {
  const items = new Map<string, string>();

  return {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
    setItem(key: string, value: string) {
      if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}
