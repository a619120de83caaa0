import { expect, test } from 'vitest';
import { admit, isPublicAddress } from '../../../src/server/platform/net/address-policy.ts';

// These tests only ask for verdicts: nothing is contacted.
const online = { fetchAllowHosts: [], offline: false };

test.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.10.10 172.16.0.1 192.168.1.1 198.18.0.1 224.0.0.1
   255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: fc00::1 fe80::1
   fec0::1 ff02::1`.split(/\s+/),
)('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(['93.184.215.14', '172.32.0.1', '::ffff:93.184.215.14', '2a00:1450::1'])(
  '%s is public',
  (address) => {
    expect(isPublicAddress(address)).toBe(true);
  },
);

test.each(['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '[::ffff:7f00:1]', 'a.example@10.0.0.1'])(
  'a private address spelt %s is refused',
  (host) => {
    expect(() => admit(new URL(`http://${host}/`), online, false)).toThrow(/private address/);
  },
);

test('an allowed host may name its port, and allows no other', () => {
  const settings = { ...online, fetchAllowHosts: ['10.0.0.5:8080', '::1'] };

  expect(() => admit(new URL('http://10.0.0.5:8080/'), settings, false)).not.toThrow();
  expect(() => admit(new URL('http://[::1]:9/'), settings, false)).not.toThrow();
  expect(() => admit(new URL('http://10.0.0.5:22/'), settings, false)).toThrow(/private/);
});

test.each(['feeds.example', '127.0.0.1.example', '10.0.0.5'])(
  'OFFLINE refuses %s even when it is trusted',
  (host) => {
    const settings = { ...online, offline: true };
    expect(() => admit(new URL(`http://${host}/`), settings, true)).toThrow(/OFFLINE/);
  },
);
