import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** The Newsletter Editor tab, by the words that stand on it. */
export function editorPage(page: Page) {
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const saveState = page.locator('[data-save-state]');
  const toast = page.locator('.toast');

  return {
    page,
    field,
    button,
    press: (name: string) => button(name).first().click(),
    text: page.getByRole('textbox', { name: 'Newsletter Content', exact: true }),

    /** Chooses from the menu of a button, or of the block at the caret. */
    async choose(menu: string, entry: string) {
      if (menu === 'Block') await page.keyboard.press('ControlOrMeta+/');
      else await button(menu).click();

      await page.getByRole('menuitem', { name: entry }).first().click();
      await expect
        .poll(() =>
          page.evaluate(
            () =>
              !document.querySelector('[role=menu]') && document.activeElement !== document.body,
          ),
        )
        .toBe(true);
    },

    /** Opens Details, Outline, Checks or Sources. */
    async openPanel(name: string) {
      const toggle = button('Details, outline, checks and sources');
      if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.click();
      await page.locator('.editor-panel').getByRole('tab', { name }).first().click();
    },

    /** Through the publishing screen, as it offers it. */
    async publish() {
      await button('Publish Live').click();
      await button('Publish now').click();
    },

    /** Puts the caret behind the last word of `part`. */
    async caretAfter(part: Locator) {
      await part.evaluate(async (element) => {
        element.closest<HTMLElement>('.ProseMirror').focus();
        const line = [...element.querySelectorAll('p')].at(-1) ?? element;
        getSelection().collapse(line, line.textContent ? line.childNodes.length : 0);
        // The editor hears of it with the next event.
        await new Promise((resolve) => setTimeout(resolve, 80));
      });
    },

    /** Types `/` and the start of a block's name on an empty line, and takes the first offer. */
    async slash(name: string) {
      await page.keyboard.type(`/${name}`);
      await page.getByRole('listbox', { name: 'Insert' }).waitFor();
      await page.keyboard.press('Enter');
    },

    /** Replaces one of a story's texts. */
    async rewrite(part: Locator, words: string) {
      await part.evaluate(async (element) => {
        element.closest<HTMLElement>('.ProseMirror').focus();
        const lines = element.querySelector('p') ? [...element.querySelectorAll('p')] : [element];
        getSelection().setBaseAndExtent(lines[0], 0, lines.at(-1), lines.at(-1).childNodes.length);
        await new Promise((resolve) => setTimeout(resolve, 80));
      });
      await page.keyboard.insertText(words);
    },

    offers: page.getByRole('region', { name: 'Unsaved work kept in this browser' }),

    /** A button in an issue's row of the list of issues. */
    inRow: (title: string, name: string) =>
      page
        .getByRole('listitem')
        .filter({ has: page.getByText(title, { exact: true }) })
        .getByRole('button', { name, exact: true }),

    expectValue: (label: string, value: string) =>
      expect.poll(() => field(label).first().inputValue()).toBe(value),
    expectSaveState: (start: string) =>
      expect.poll(() => saveState.textContent()).toMatch(new RegExp(`^${start}`)),

    async expectToast(...texts: string[]) {
      for (const text of texts) await expect.poll(() => toast.textContent()).toContain(text);
    },
  };
}
