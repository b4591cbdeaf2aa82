import { Readable } from 'node:stream';
import iconv from 'iconv-lite';
import { headerKey, openCsvTable, UnreadableCsv } from './csv-table.js';

const TEXT = 'Name,City\r\n"Bello, Renée",Kano\r\n';

async function read(content: string | Buffer) {
  const open = () => Readable.from([Buffer.from(content)]);
  const table = await openCsvTable(open, (cells) => cells.map(headerKey).includes('name'));
  const rows = [];
  for await (const row of table.rows) {
    rows.push(row);
  }
  return { header: table.header, rows };
}

test.each([
  ['UTF-8', TEXT],
  ['a byte order mark before a quoted header', `\ufeff${TEXT.replace('Name', '"Name"')}`],
  ['UTF-16LE', iconv.encode(TEXT, 'utf-16le', { addBOM: true })],
  ['UTF-16BE without a mark', iconv.encode(TEXT, 'utf-16be')],
  ['Windows-1252', iconv.encode(TEXT, 'windows-1252')],
  ['semicolons', 'Name;City\nBello, Renée;Kano'],
  ['tabs and bare carriage returns', 'Name\tCity\rBello, Renée\tKano\r'],
  ['a sep= line', 'sep=|\nName|City\nBello, Renée|Kano'],
  ['titles, blank rows and empty columns', 'Staff\n\nName,City,\n,,\n"Bello, Renée",Kano,,\n'],
  ['spaces around cells', 'Name , City\n "Bello, Renée" , Kano \n'],
])('reads %s', async (_form, content) => {
  expect(await read(content)).toMatchObject({
    header: ['Name', 'City'],
    rows: [{ cells: ['Bello, Renée', 'Kano'] }],
  });
});

test('keeps the commas of a file with one column', async () => {
  expect((await read('Name\nBello, Musa\n')).rows[0].cells).toEqual(['Bello, Musa']);
});

test('numbers rows by the line that they start on', async () => {
  const { rows } = await read('Title\r\nName,City\r\n"A\r\nB",Kano\r\n\r\nC,Jos\r\n');
  expect(rows.map((row) => row.line)).toEqual([3, 6]);
});

test('sees a Windows-1252 letter that comes late', async () => {
  const text = `Name,City\n${'Musa,Kano\n'.repeat(20_000)}Renée,Jos\n`;
  const { rows } = await read(iconv.encode(text, 'windows-1252'));
  expect(rows.at(-1).cells[0]).toBe('Renée');
});

test.each([
  ['workbook', 'PK\x03\x04rest'],
  ['PDF', '%PDF-1.7'],
  ['HTML', '<!DOCTYPE html><p>Name'],
  ['empty', '\n'],
  ['no header', 'Musa,Kano\n'],
  ['never closed', 'Name,City\n"Musa,Kano\n'],
  ['mixes', Buffer.concat([Buffer.from(TEXT), iconv.encode('Renée,Jos', 'windows-1252')])],
])('refuses a file, saying "%s"', async (reason, content) => {
  await expect(read(content)).rejects.toThrow(UnreadableCsv);
  await expect(read(content)).rejects.toThrow(reason);
});
