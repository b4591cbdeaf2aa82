import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { buffer } from 'node:stream/consumers';
import { deflateSync } from 'node:zlib';
import PDFDocument from 'pdfkit';
import { ClamdScanner } from '../../src/platform/scanner/clamd-scanner.js';
import { EICAR } from '../../src/platform/scanner/eicar.js';
import { StructuralScanner } from '../../src/platform/scanner/structural-scanner.js';
import { describeWithClamd, startClamd } from '../support/clamd.js';

const MEGABYTE = 1024 * 1024;
const bytesOf = (text) => Buffer.from(text, 'latin1');
const threatIn = async (bytes) => (await new StructuralScanner().scan(bytes)).threat;

function pdf(...objects) {
  const numbered = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  return bytesOf(`%PDF-1.7\n${numbered.join('')}%%EOF\n`);
}

function stream(entries, data) {
  return `<<${entries} /Length ${data.length}>>\nstream\n${data.toString('latin1')}\nendstream`;
}

function objectStream(object) {
  return stream(
    '/Type/ObjStm /N 2 /First 8 /Filter/FlateDecode',
    deflateSync(`8 0 9 5 <<>> ${object}`),
  );
}

describe('the structural checks', () => {
  test('find the EICAR string anywhere', async () => {
    expect(EICAR).toHaveLength(68);
    expect(await threatIn(Buffer.concat([randomBytes(9000), bytesOf(EICAR)]))).toMatch(/EICAR/);
  });

  test.each([
    ['Windows', 'MZ\x90\0'],
    ['ELF', '\x7fELF\x02\x01\x01'],
    ['Mach-O', '\xcf\xfa\xed\xfe'],
    ['script', '#!/bin/sh\n'],
  ])('know a program by its content: %s', async (kind, head) => {
    expect(await threatIn(bytesOf(head.padEnd(200, '\0')))).toContain(kind);
  });

  test.each([
    ['<</OpenAction<</S/JavaScript/JS(1)>>>>', /JavaScript/],
    ['<</S/J#61va#53cript>>', /JavaScript/],
    ['<</A (stream \\) endobj) /B <41>%>>\n/JS 2 0 R>>', /JavaScript/],
    ['<</S/Launch>>', /launches/],
    ['<</Names<</EmbeddedFiles 2 0 R>>>>', /embedded/],
    ['<</Subtype/RichMedia>>', /rich media/],
    ['<</AcroForm<</XFA 2 0 R>>>>', /XFA/],
  ])('find %s in a PDF, plain or packed', async (object, threat) => {
    expect(await threatIn(pdf(object))).toMatch(threat);
    expect(await threatIn(pdf(objectStream(object), '<<>>'))).toMatch(threat);
  });

  test('pass ordinary and locked PDFs', async () => {
    for (const options of [{}, { userPassword: 'secret' }]) {
      const document = new PDFDocument(options);
      document.text('/JavaScript', { link: 'https://example.com/JavaScript/JS' }).end();
      expect(await threatIn(await buffer(document))).toBeUndefined();
    }
  });

  test.each([
    ['an action that sets the view', pdf('<</OpenAction[3 0 R /Fit]>>')],
    ['chance bytes in an image', pdf(stream('/Subtype/Image', bytesOf('\xff/JS \0/XFA(')))],
    ['harmless packed objects', pdf(objectStream('<</Type/Page>>'))],
    ['a damaged stream', pdf(stream('/First 4 /Filter/FlateDecode', bytesOf('\xff\xff\xff')))],
    ['a cut-off PDF', bytesOf('%PDF-1.4\n1 0 obj <</A (')],
    ['an empty file', Buffer.alloc(0)],
  ])('pass %s', async (_name, bytes) => {
    expect(await threatIn(bytes)).toBeUndefined();
  });

  test('refuse a PDF that cannot be inspected within bounds', async () => {
    expect(await threatIn(pdf(objectStream(' '.repeat(40 * MEGABYTE))))).toMatch(/inflates/);
    expect(await threatIn(pdf('1 0 obj ('.repeat(20_000)))).toMatch(/too complex/);
    expect(await threatIn(pdf(stream('/First 4 /Filter/LZWDecode', bytesOf('a'))))).toMatch(
      /encoding/,
    );
  });

  test('count the search for the end of a hex string that has none', async () => {
    const offsets = '1 0 '.repeat(300);
    const data = deflateSync(`${offsets}<${'a'.repeat(MEGABYTE)}`);
    const packed = stream(`/First ${offsets.length} /Filter/FlateDecode`, data);
    expect(await threatIn(pdf(packed))).toMatch(/too complex/);
    expect(await threatIn(pdf('<</A < /JS 2 0 R <<>>>>'))).toMatch(/JavaScript/);
  });

  test('let other work run during a large PDF', async () => {
    const image = stream('/Subtype/Image', randomBytes(23 * MEGABYTE));
    const bytes = pdf(image, `[${'1 '.repeat(MEGABYTE)}]`);
    let turns = 0;
    const timer = setInterval(() => turns++, 1);
    expect(await threatIn(bytes).finally(() => clearInterval(timer))).toBeUndefined();
    expect(turns).toBeGreaterThan(5);
  });
});

test.each([
  ['says nothing', () => {}, /timed out/],
  ['hangs up', (socket) => socket.end(), /no answer/],
  ['reports an error', (socket) => socket.end('stream: no memory ERROR\0'), /no memory/],
])('a scan fails when clamd %s', async (_name, answer, reason) => {
  const server = net.createServer((socket) => answer(socket.on('error', () => {}).resume()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const scanner = new ClamdScanner(`tcp://127.0.0.1:${server.address().port}`, 2000);
  await expect(scanner.scan(bytesOf('plain')).finally(() => server.close())).rejects.toThrow(
    reason,
  );
});

describeWithClamd('a real clamd', () => {
  let clamd;
  let scanner;
  beforeAll(async () => {
    clamd = await startClamd({ streamMaxLength: '2M' });
    scanner = new ClamdScanner(clamd.settings.CLAMD_URL);
  });
  afterAll(() => clamd?.stop());

  test('passes a clean file, and names what it finds in another', async () => {
    const clean = Buffer.alloc(MEGABYTE, 'plain ');
    expect(await scanner.scan(clean)).toEqual({ engine: 'clamd' });
    expect(await scanner.scan(Buffer.concat([clean, bytesOf(clamd.MARKER)]))).toEqual({
      engine: 'clamd',
      threat: expect.stringContaining('Maigadi.Test.Marker'),
    });
  });

  test('comes after the structural checks', async () => {
    expect(await scanner.scan(pdf('<</S/Launch>>'))).toMatchObject({ engine: 'structural' });
  });

  test('calls nothing clean that is over its size limit', async () => {
    await expect(scanner.scan(Buffer.alloc(10 * MEGABYTE))).rejects.toThrow(/clamd/);
  });

  test('calls nothing clean while it is down', async () => {
    await clamd.stop();
    await expect(scanner.scan(bytesOf('plain'))).rejects.toThrow(/ECONNREFUSED/);
    await clamd.start();
    expect(await scanner.scan(bytesOf('plain'))).toEqual({ engine: 'clamd' });
  });
});
