import { MINUTE } from '../../../src/lib/dates.ts';
import { CDN_SECONDS } from '../../../src/netlify/cdn-headers.ts';
import { type Usage, WAIT } from './meter.ts';
import type { Answer } from './samples.ts';

const SLEEPS_AFTER = 5 * MINUTE;

/** Netlify's CDN and Neon's sleep, as their documentation describes them, and what they bill. */
export class Platform {
  now = 0;
  requests = 0;
  bytes = 0;
  functionMs = 0;
  egress = 0;
  awakeMs = 0;

  private awakeUntil = 0;
  private readonly cache = new Map<string, { until: number; tags: string[] }>();

  send(bytes: number): void {
    this.bytes += bytes;
    this.requests++;
  }

  invoke({ ms, egress, wakes }: Usage): void {
    this.functionMs += ms;
    this.egress += egress;
    if (!wakes) return;

    if (this.now >= this.awakeUntil) this.functionMs += WAIT.databaseWake;
    const until = Math.max(this.awakeUntil, this.now + ms + SLEEPS_AFTER);
    this.awakeMs += until - Math.max(this.awakeUntil, this.now);
    this.awakeUntil = until;
  }

  /** Returns how long the function took, if the CDN had to call it. */
  ask(address: string, answer: Answer): number {
    this.send(answer.bytes);
    if ((this.cache.get(address)?.until ?? 0) > this.now) return 0;

    this.invoke(answer);
    const { tags } = answer;
    if (tags.length > 0) this.cache.set(address, { until: this.now + CDN_SECONDS * 1000, tags });
    return answer.ms;
  }

  /** Without tags, as a deploy does, it purges everything. */
  purge(purged?: string[]): void {
    for (const [address, { tags }] of this.cache) {
      if (!purged || tags.some((tag) => purged.includes(tag))) this.cache.delete(address);
    }
  }
}
