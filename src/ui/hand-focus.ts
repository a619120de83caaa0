/** For a button that goes when it is pressed: the focus moves to what stays around it. */
export function handFocusTo(container: HTMLElement | null | undefined): void {
  if (!container) return;

  container.tabIndex = -1;
  container.classList.add('outline-none');
  container.focus({ preventScroll: true });
}
