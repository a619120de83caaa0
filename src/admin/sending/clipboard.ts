/**
 * Puts each form on the clipboard under its media type. Call it straight from a press, which Safari
 * demands, and give it a promise for a text that is not there yet.
 */
export async function copy(forms: Record<string, string | Promise<string>>): Promise<void> {
  const entries = Object.entries(forms);

  try {
    const blobs = entries.map(([type, text]) => [
      type,
      Promise.resolve(text).then((ready) => new Blob([ready], { type })),
    ]);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  } catch (cause) {
    // Browsers withhold the clipboard API over plain HTTP, as on a local network.
    const texts = await Promise.all(
      entries.map(async ([type, text]) => [type, await text] as const),
    );
    if (!copyByEvent(texts)) throw new Error('The browser refused the clipboard.', { cause });
  }
}

function copyByEvent(texts: (readonly [type: string, text: string])[]): boolean {
  function fill(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    for (const [type, text] of texts) event.clipboardData?.setData(type, text);
  }

  document.addEventListener('copy', fill, true);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill, true);
  return copied;
}
