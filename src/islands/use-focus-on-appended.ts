import { type RefObject, useEffect, useRef } from 'react';

/**
 * After "load more", the keyboard goes on at the first new card, not below the last.
 * Put `list` on the cards' parent, and call `expectMore` when the reader asks.
 */
export function useFocusOnAppended(isLoading: boolean): {
  list: RefObject<HTMLDivElement | null>;
  expectMore(): void;
} {
  const list = useRef<HTMLDivElement>(null);
  const firstNew = useRef<number>(undefined);

  useEffect(() => {
    if (isLoading || firstNew.current === undefined) return;

    // A card need not have a link, and then takes the focus itself.
    const card = list.current?.children[firstNew.current];
    if (card instanceof HTMLElement) {
      card.tabIndex = -1;
      (card.querySelector('a') ?? card).focus({ preventScroll: true });
    }
    firstNew.current = undefined;
  }, [isLoading]);

  return {
    list,
    expectMore() {
      firstNew.current = list.current?.children.length;
    },
  };
}
