import { jest } from '@jest/globals';
import { parseSample } from './csv-rows.js';

test('rows of any width are read with no error built for each, which would make them slow', async () => {
  const errorsBuilt = jest.spyOn(Error, 'captureStackTrace');
  const rows = await parseSample(`Title\n${'a,b\n\n'.repeat(100)}`, ',');
  expect(rows).toHaveLength(101);
  expect(rows.at(-1)).toEqual({ line: 200, cells: ['a', 'b'] });
  expect(errorsBuilt.mock.calls.length).toBeLessThan(10);
});

test('a sample is read whole wherever its slices cut a letter, a quoted cell or a line end', async () => {
  const cells = ['Adébáyọ̀ 😀', 'one "quoted",\r\ncell'];
  const row = `${cells[0]},"one ""quoted"",\r\ncell"\r\n`;
  for (let padding = 1; padding <= Buffer.byteLength(row); padding++) {
    const rows = await parseSample(`${'x'.repeat(padding)}\r\n${row.repeat(50)}`, ',');
    const expected = Array.from({ length: 50 }, (_, index) => ({ line: 2 + 2 * index, cells }));
    expect(rows.slice(1)).toEqual(expected);
  }
});
