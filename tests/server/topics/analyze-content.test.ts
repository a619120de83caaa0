import type { ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, test } from 'vitest';
import { askForTopics, MAX_BYTES_SENT } from '../../../src/server/topics/ask-service.ts';
import { serveOnLoopback } from '../../support/loopback.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const analyze = (content: unknown = 'LockBit ransomware is back.') =>
  server.admin.post('/api/admin/analyze-content', { content });

let service: Awaited<ReturnType<typeof serveOnLoopback>> | undefined;
afterEach(() => service?.stop());

async function useService(answer: (response: ServerResponse) => void, key = 'sk-secret') {
  const requests = [];
  service = await serveOnLoopback(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      body: await json(request),
    });
    answer(response);
  });
  server.configure({ AI_BASE_URL: `${service.url}/v1`, AI_API_KEY: key, AI_MODEL: 'small' });
  return requests;
}

const reply =
  (status: number, body: unknown, type = 'application/json') =>
  (response: ServerResponse) =>
    response
      .writeHead(status, { 'Content-Type': type })
      .end(typeof body === 'string' ? body : JSON.stringify(body));
const completion = (message: object, reason = 'stop') =>
  reply(200, {
    object: 'chat.completion',
    choices: [{ index: 0, finish_reason: reason, message: { role: 'assistant', ...message } }],
  });
const failure = (status: number) =>
  reply(status, { error: { message: 'Bad key sk-secret', type: 'error' } });

test('extracts topics locally when no service is configured', async () => {
  expect((await analyze()).body).toEqual({ topicsSummary: 'LockBit, Ransomware', source: 'local' });
});

test('refuses content that is blank, not text or too large', async () => {
  const answers = [await analyze(' '), await analyze(7), await analyze('a'.repeat(3_000_000))];
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 413]);
});

test('asks the service, with no more than the start of a long text', async () => {
  const requests = await useService(completion({ content: 'LockBit,\nHealthcare' }));

  expect((await analyze('word '.repeat(20_000))).body).toEqual({
    topicsSummary: 'LockBit, Healthcare',
    source: 'ai',
  });
  expect(requests).toMatchObject([
    { url: '/v1/chat/completions', key: 'Bearer sk-secret', body: { model: 'small' } },
  ]);
  expect(requests[0].body.messages[1].content.length).toBeLessThanOrEqual(MAX_BYTES_SENT);
});

test('sends a small model no more than it reads, with the start of every story', async () => {
  const requests = await useService(completion({ content: 'LockBit' }));
  const stories = Array.from({ length: 20 }, (_, n) => `## Story ${n}\n\n${'漏洞 '.repeat(600)}`);
  await analyze(['5f'.repeat(32), ...stories].join('\n\n'));

  const sent = requests[0].body.messages[1].content;
  expect(Buffer.byteLength(sent)).toBeLessThanOrEqual(MAX_BYTES_SENT);
  expect(sent).toContain('Story 19');
  expect(sent).not.toContain('5f');
});

test('sends no key where none is set', async () => {
  const requests = await useService(completion({ content: 'LockBit' }), '');
  expect((await analyze()).status).toBe(200);
  expect(requests[0].key).toBeUndefined();
});

test.each([
  ['401', failure(401), 502, 'AI_KEY_REFUSED'],
  [
    'Gemini’s 400',
    reply(400, [{ error: { code: 400, message: 'API key not valid.' } }]),
    502,
    'AI_KEY_REFUSED',
  ],
  ['429', failure(429), 503, 'AI_RATE_LIMITED'],
  ['500', failure(500), 502, 'AI_FAILED'],
  ['an empty answer', completion({ content: '' }), 502, 'AI_NO_TOPICS'],
  ['no choices', reply(200, { choices: [] }), 502, 'AI_NO_TOPICS'],
  ['an apology', completion({ content: "I'm sorry, I can't help" }), 502, 'AI_NO_TOPICS'],
  ['a refusal', completion({ content: null, refusal: 'No.' }), 502, 'AI_REFUSED'],
  ['a filtered answer', completion({ content: null }, 'content_filter'), 502, 'AI_REFUSED'],
  ['broken JSON', reply(200, '{"choices": ['), 502, 'AI_UNREADABLE'],
  ['a web page', reply(200, '<html>', 'text/html'), 502, 'AI_UNREADABLE'],
  ['a dropped connection', (response: ServerResponse) => response.destroy(), 502, 'AI_UNREACHABLE'],
])('explains %s, without retrying or quoting the key', async (_, answer, status, code) => {
  const requests = await useService(answer);
  const analysis = await analyze();

  expect(analysis).toMatchObject({ status, body: { code } });
  expect(analysis.text).not.toContain('sk-secret');
  expect(requests).toHaveLength(1);
});

test.each([
  ['before its headers', () => {}],
  ['in its body', (response: ServerResponse) => response.writeHead(200).write('{')],
])('gives up on a service that hangs %s', async (_, answer) => {
  await useService(answer);
  const { services } = server;
  await expect(askForTopics(services, services.settings.ai, 'text', 200)).rejects.toMatchObject({
    status: 504,
    code: 'AI_TIMEOUT',
  });
});
