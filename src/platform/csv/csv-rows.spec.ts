import { jest } from '@jest/globals';
import { parseSample } from './csv-rows.js';

test('rows of any width are read with no error built for each, which would make them slow', async () => {
  const errorsBuilt = jest.spyOn(Error, 'captureStackTrace');
  const rows = await parseSample(`Title\n${'a,b\n\n'.repeat(100)}`, ',');
  expect(rows).toHaveLength(101);
  expect(rows.at(-1)).toEqual({ line: 200, cells: ['a', 'b'] });
  expect(errorsBuilt.mock.calls.length).toBeLessThan(10);
});
