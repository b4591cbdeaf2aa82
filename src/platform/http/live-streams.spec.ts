import type { Response } from 'express';
import { lastEventIdOf } from './live-streams.js';

test.each([
  ['0', 0n],
  ['9'.repeat(18), 10n ** 18n - 1n],
  ['9'.repeat(19), undefined],
  ['-1', undefined],
  ['', undefined],
  [undefined, undefined],
])('a Last-Event-ID of %j resumes from %p', (header, revision) => {
  const response = { req: { get: () => header } } as unknown as Response;
  expect(lastEventIdOf(response)).toBe(revision);
});
