import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BlobsServer } from '@netlify/blobs/server';
import sharp from 'sharp';

/** A picture of one colour. Follow it with `.png().toBuffer()` or the like. */
export function plainPicture(width = 40, height = 30, background = '#c03') {
  return sharp({ create: { width, height, channels: 3, background } });
}

export function pngOf(background = '#c03') {
  return plainPicture(40, 30, background).png().toBuffer();
}

/** Netlify's own local server for Blobs. */
export async function startBlobs() {
  const directory = mkdtempSync(join(tmpdir(), 'watchdesk-blobs-'));
  const server = new BlobsServer({ directory, token: 'blob-token' });
  const url = `http://127.0.0.1:${(await server.start()).port}`;
  const site = { siteID: 'site', token: 'blob-token' };

  return {
    /** As a command on another machine reaches it. */
    access: { ...site, apiURL: url },
    /** As Netlify tells a function of it. */
    environment: {
      NETLIFY_BLOBS_CONTEXT: btoa(JSON.stringify({ ...site, edgeURL: url, uncachedEdgeURL: url })),
    },
    async stop() {
      await server.stop();
      rmSync(directory, { recursive: true });
    },
  };
}
