import { decodeBuffer } from 'encoding-sniffer';

export interface Labels {
  /** The answer's header. */
  contentType?: string | null;
  /** What the editor says that it really is. */
  charset?: string | null;
}

/** As a browser does it: by byte-order mark, the labels, the document's own word, or else as UTF-8. */
export function decode(bytes: Buffer, { contentType, charset }: Labels = {}): string {
  return decodeBuffer(bytes, {
    userEncoding: charset ?? undefined,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? '')?.[1],
    defaultEncoding: 'utf-8',
  });
}
