import type { Page } from 'playwright-core';
import { type IssueBlock, newBlock } from '../../src/document/blocks/block.ts';
import { createIssue } from '../../tests/support/issues.ts';
import { median } from './measure.ts';
import { withPortal } from './portal.ts';

const SENTENCE = 'Attackers reached the gateway before the patch did, and stayed for a week. ';
const TYPED = ` ${SENTENCE.repeat(2)}`;
/** A fast typist's. */
const KEY_INTERVAL_MS = 70;

/** From a key going down to the end of the next frame, in the editor with an issue of 100 blocks. */
export function run(): Promise<void> {
  return withPortal(async ({ host, admin, page }) => {
    const { id } = await createIssue(admin, { blocks: hundredBlocks() });
    console.log('Keystroke to paint, in an issue of 100 blocks');

    await page.setContent('<textarea></textarea>');
    await measure(page, 'baseline, a bare textarea', 'textarea');

    await page.goto(`${host.portalUrl}?tab=editor&issue=${id}`);
    await measure(page, 'the introduction', '.page-text > p', ' (goal 50)');
    await measure(page, 'a story', '.story-part-description p >> nth=10', ' (goal 50)');
    await measure(page, 'a brief', '.brief-block p >> nth=60', ' (goal 50)');
    await measure(page, 'the summary', '#editor-summary', ' (goal 50)');
  });
}

function hundredBlocks(): IssueBlock[] {
  const link = (index: number): string => `https://wire.example/${index}`;

  return Array.from({ length: 100 }, (_, index) => {
    if (index === 0) return newBlock('text', { markdown: `${SENTENCE.repeat(5)}\n\n`.repeat(6) });
    if (index % 20 === 1) return newBlock('heading', { title: `Section ${index}` });
    if (index % 20 < 2 || index % 20 > 5) {
      return newBlock('brief', { markdown: `${SENTENCE}([Wire](${link(index)}))` });
    }
    return newBlock('story', {
      title: `Gateway ${index} is exploited`,
      description: `${SENTENCE.repeat(6)}It is **CVE-2025-${1000 + index}**.`,
      note: SENTENCE,
      excerpt: 'The outlet told it in words of its own.',
      source: 'Wire',
      sourceUrl: link(index),
    });
  });
}

async function measure(page: Page, name: string, selector: string, goal = ''): Promise<void> {
  const target = page.locator(selector).first();
  await target.click();
  await page.waitForTimeout(2500);

  // A message that is posted in a frame's callback arrives when that frame has been painted.
  await page.evaluate(`
    window.times = [];
    window.listening?.abort();
    window.listening = new AbortController();
    addEventListener('keydown', ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(null));
    }, { capture: true, signal: listening.signal });
  `);
  await page.keyboard.type(TYPED, { delay: KEY_INTERVAL_MS });

  const written = await target.evaluate(
    (element: HTMLTextAreaElement) => element.value ?? element.textContent,
  );
  if (!written.includes(TYPED)) throw new Error(`The keys did not reach ${name}.`);

  const times = (await page.evaluate<number[]>('times')).toSorted((a, b) => a - b);
  const p95 = times[Math.floor(times.length * 0.95)] ?? Number.NaN;
  console.log(`  ${name}: median ${median(times).toFixed(0)} ms, p95 ${p95.toFixed(0)} ms${goal}`);
}
