import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode } from '../../../src/server/platform/net/decode.ts';

const WESTERN = '“Café” – 5 €';
const RUSSIAN = 'Утечка данных';
const JAPANESE = '脆弱性の情報';

const document = (text, label?) =>
  `<?xml version="1.0"${label ? ` encoding="${label}"` : ''}?><rss>${text}</rss>`;

test.each([
  // text, real encoding, XML declaration, HTTP header
  [WESTERN, 'utf-8', undefined, undefined],
  [WESTERN, 'utf-8', 'utf-16', undefined],
  [WESTERN, 'utf-8', 'no-such-charset', 'base64'],
  [WESTERN, 'windows-1252', 'iso-8859-1', undefined],
  [WESTERN, 'utf-16le', 'utf-16', undefined],
  [RUSSIAN, 'windows-1251', undefined, '"Windows-1251"'],
  [RUSSIAN, 'koi8-r', 'windows-1251', 'koi8-r'],
  [JAPANESE, 'shift_jis', 'Shift_JIS', undefined],
  [JAPANESE, 'euc-jp', 'EUC-JP', undefined],
  ['漏洞信息', 'cp936', 'gb2312', undefined],
  ['취약점 정보', 'cp949', 'euc-kr', undefined],
  ['漏洞資訊', 'cp950', 'big5', undefined],
])('%s in %s, declared as %s and served as %s', (text, encoding, declared, served) => {
  const xml = document(text, declared);
  const contentType = served && `text/xml; charset=${served}`;

  expect(decode(iconv.encode(xml, encoding), { contentType })).toBe(xml);
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])(
  'the byte-order mark of %s outranks every label',
  (encoding) => {
    const xml = document(JAPANESE, 'koi8-r');
    const bytes = iconv.encode(xml, encoding, { addBOM: true });

    expect(decode(bytes, { contentType: 'text/xml; charset=big5' })).toBe(xml);
  },
);
