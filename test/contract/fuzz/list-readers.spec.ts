import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { findUnstorable } from '../../../src/platform/http/unstorable.js';
import { LIST_FORMATS } from '../../../src/screening/lists/readers/formats/registry.js';
import { ListRefused } from '../../../src/screening/lists/readers/list-source.js';
import { recogniseLists } from '../../../src/screening/lists/readers/recognise-lists.js';
import { fileDamage, inBrief } from './damaged-files.js';
import { LIST_SAMPLES } from './list-samples.js';
import { runs, TEST_TIMEOUT_MS } from './runs.js';

const file = path.join(fs.mkdtempSync(path.join(process.env.TEST_ROOT, 'lists-')), 'sdn');

async function read(content) {
  fs.writeFileSync(file, content);
  const [source] = await recogniseLists([file]);
  const parties = [];
  for await (const party of source.read()) parties.push(party);
  return { ...source, parties };
}

async function expectReadOrRefused(content) {
  try {
    const { parties, publishedAt } = await read(content);
    expect(findUnstorable(parties)).toBeUndefined();
    expect(publishedAt?.getTime()).not.toBeNaN();
  } catch (error) {
    if (!(error instanceof ListRefused))
      throw new Error(`${inBrief(content)}\n${error.stack}`, { cause: error });
  }
}

test('there is a valid sample of every format', async () => {
  const formats = new Set();
  for (const sample of Object.values(LIST_SAMPLES)) formats.add((await read(sample)).format);
  expect(formats.size).toBe(LIST_FORMATS.length);
});

test.each([...Object.entries(LIST_SAMPLES), ['gzip', gzipSync(LIST_SAMPLES['UN XML'])]])(
  'a damaged %s list is read into what can be stored, or refused with a reason',
  async (format, sample) => {
    const property = fc.asyncProperty(fileDamage, (damage) => expectReadOrRefused(damage(sample)));
    await fc.assert(property, runs(format, 60));
  },
  TEST_TIMEOUT_MS,
);
