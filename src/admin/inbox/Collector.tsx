import { useStore } from '@nanostores/react';
import { type ReactNode, Suspense, useEffect } from 'react';
import { isWebUrl } from '../../lib/urls.ts';
import { loaded } from '../components/loaded.ts';
import { savePastedLink } from './save-link.ts';
import { $waitingLinks, takeLinkFromAddress } from './waiting-links.ts';

const SaveLinkDialog = loaded(async () => (await import('./SaveLinkDialog.tsx')).SaveLinkDialog);

takeLinkFromAddress();
addEventListener('hashchange', takeLinkFromAddress);

/** Takes links for the inbox on every tab of the portal. */
export function Collector(): ReactNode {
  const [link] = useStore($waitingLinks);

  useEffect(() => {
    document.addEventListener('paste', handlePaste);
    return () => document.removeEventListener('paste', handlePaste);
  }, []);

  return <Suspense>{link && <SaveLinkDialog key={link.url} link={link} />}</Suspense>;
}

function handlePaste({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
  const text = clipboardData?.getData('text/plain').trim() ?? '';
  const isTyping =
    target instanceof Element && target.closest('input, textarea, [contenteditable]') !== null;

  if (!defaultPrevented && !isTyping && !/\s/.test(text) && isWebUrl(text))
    void savePastedLink(text);
}
