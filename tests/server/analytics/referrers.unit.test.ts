import { expect, test } from 'vitest';
import { referrerName } from '../../../src/server/analytics/referrers.ts';

test.each([
  ['linkedin.com', 'com.linkedin.android', 'www.linkedin.com', 'lnkd.in'],
  ['facebook.com', 'l.facebook.com', 'lm.facebook.com', 'm.facebook.com', 'com.facebook.katana'],
  ['reddit.com', 'old.reddit.com', 'out.reddit.com', 'com.reddit.frontpage'],
  ['x.com', 't.co', 'mobile.twitter.com', 'com.twitter.android'],
  ['google.com', 'google.co.uk', 'google.de', 'com.google.android.googlequicksearchbox'],
  ['mail.google.com', 'com.google.android.gm'],
  ['slack.com', 'com.slack', 'app.slack.com'],
  ['en.wikipedia.org', 'en.m.wikipedia.org'],
  ['m.me'],
  ['net.tutsplus.com'],
  ['news.ycombinator.com'],
])('%s is one referrer', (name, ...others) => {
  for (const host of [name, ...others]) expect(referrerName(host), host).toBe(name);
});
