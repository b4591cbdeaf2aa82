import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { type ListOptions, ListRefused } from './list-source.js';
import { recogniseLists } from './recognise-lists.js';

type Files = Record<string, string | Buffer>;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lists-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

async function load(files: Files, options?: ListOptions) {
  const paths = Object.entries(files).map(([name, content]) => {
    fs.writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  });
  const [source] = await recogniseLists(paths, options);
  const parties = [];
  for await (const party of source.read()) {
    parties.push(party);
  }
  return { ...source, parties };
}

const days = (from: string, to = from) => ({ from, to });
const names = (party) => party.names.map((name) => `${name.kind}: ${name.text}`);
const ofacFile = (...rows: string[]) => `${rows.join('\r\n')}\r\n\x1a`;
const ofacRow = (program: string, remarks = 'None.') =>
  `7,"TESTU, Bala","individual","${program}",${'-0- ,'.repeat(7)}"${remarks}"`;
const jsonLines = (...entities) => entities.map((entity) => JSON.stringify(entity)).join('\n');

const OFAC_ALIASES = ofacFile('7,1,"aka","TESTOU, Bala",-0- ');
const UN_XML = `<CONSOLIDATED_LIST dateGenerated="2030-01-02T00:00:00Z"><INDIVIDUALS><INDIVIDUAL>
  <DATAID>1</DATAID><FIRST_NAME>BALA</FIRST_NAME><SECOND_NAME>TESTU</SECOND_NAME>
  <NAME_ORIGINAL_SCRIPT>Бала Тесту</NAME_ORIGINAL_SCRIPT>
  <INDIVIDUAL_ALIAS><QUALITY>Low</QUALITY><ALIAS_NAME>Baba; Oga (call sign)</ALIAS_NAME></INDIVIDUAL_ALIAS>
  <INDIVIDUAL_DATE_OF_BIRTH><YEAR>1970</YEAR></INDIVIDUAL_DATE_OF_BIRTH>
  </INDIVIDUAL></INDIVIDUALS></CONSOLIDATED_LIST>`;
const classicXml = (count: number) => `<sdnList>
  <publshInformation><Record_Count>${count}</Record_Count></publshInformation>
  <sdnEntry><uid>7</uid><firstName>Bala</firstName><lastName>TESTU</lastName>
  <akaList><aka><category>weak</category><lastName>OGA</lastName></aka></akaList>
  </sdnEntry></sdnList>`;
const advancedXml = (list: string) => `<Sanctions xmlns="urn:any"><ReferenceValueSets>
  <ListValues><List ID="1">${list}</List></ListValues></ReferenceValueSets>
  <DistinctParty FixedRef="7"><Profile ID="7"><Identity><Alias Primary="true"><DocumentedName>
  <DocumentedNamePart><NamePartValue>TESTU LTD</NamePartValue></DocumentedNamePart>
  </DocumentedName></Alias></Identity></Profile></DistinctParty>
  <SanctionsEntry ProfileID="7" ListID="1"/></Sanctions>`;

describe('official lists', () => {
  test('reads the UN list from an archive of any name', async () => {
    const { key, publishedAt, parties } = await load({ download: gzipSync(UN_XML) });
    expect([key, publishedAt?.toISOString()]).toEqual(['un', '2030-01-02T00:00:00.000Z']);
    expect(names(parties[0])).toEqual([
      'primary: BALA TESTU',
      'alias: Бала Тесту',
      'weak: Baba',
      'weak: Oga',
    ]);
    expect(parties[0].birthDates).toEqual([days('1970-01-01', '1970-12-31')]);
  });

  test('joins an OFAC set, and a remark that is cut inside a wallet', async () => {
    const facts = "DOB Feb 1960; alt. DOB circa 1970; nationality Niger; a.k.a. 'OGA'; ";
    const remarks =
      facts + '; Digital Currency Address - XBT 1Abc'.padStart(1000 - facts.length, 'x');
    const primary = ofacFile(ofacRow('SDGT] [CYBER2', remarks));
    const { parties } = await load({ a: primary, b: OFAC_ALIASES, c: ofacFile('7,"Def."') });
    expect(names(parties[0])).toEqual(['primary: TESTU, Bala', 'alias: TESTOU, Bala', 'weak: OGA']);
    expect(parties[0]).toMatchObject({
      birthDates: [days('1960-02-01', '1960-02-29'), days('1969-01-01', '1971-12-31')],
      countries: ['NE'],
      programs: ['CYBER2', 'SDGT'],
      wallets: [{ address: '1AbcDef', asset: 'XBT' }],
    });
    const alone = await load({ a: primary });
    expect(alone.parties[0].wallets).toEqual([]);
    expect(alone.notes.join()).toContain('Cut remarks');
  });

  test.each([
    ['ofac-non-sdn', { 'SDN.CSV': ofacFile(ofacRow('NS-PLC')) }],
    ['ofac-sdn', { 'CONS_PRIM.CSV': ofacFile(ofacRow('SDNTK')) }],
    ['ofac-non-sdn', { 'list.xml': advancedXml('Consolidated List') }],
    ['ofac-sdn', { 'SDN_ADVANCED.XML': advancedXml('SDN List') }],
    ['ofac-sdn', { 'list.xml': classicXml(1) }],
  ])('tells which OFAC list a file is (%#)', async (key, files) => {
    expect(await load(files)).toMatchObject({ key, parties: [{ id: '7' }] });
  });

  test('merges the rows of a UK entry', async () => {
    const { key, parties } = await load({
      'list.csv': `Report Date: 02-Jan-2030
        Unique ID,Name 6,Name 1,Name type,Alias strength,Regime Name,D.O.B
        X1,OGA,,Alias,Low quality a.k.a,Test,dd/mm/1945
        X1,TESTU,Bala,Primary name,,Test,03/04/1946`,
    });
    expect([key, parties.length]).toEqual(['uk', 1]);
    expect(names(parties[0])).toEqual(['primary: Bala TESTU', 'weak: OGA']);
    expect(parties[0].birthDates).toEqual([days('1945-01-01', '1945-12-31'), days('1946-04-03')]);
  });
});

describe('FollowTheMoney', () => {
  const person = (id: string, topics: string[] = []) => ({
    id,
    schema: 'Person',
    properties: { name: [`Bala\0${id}\ud800`], topics },
  });

  test('keeps targets, with their kind and their wallets', async () => {
    const wallet = {
      id: 'w',
      schema: 'CryptoWallet',
      properties: { holder: ['a'], publicKey: ['0xAb'], currency: ['ETH'] },
    };
    const lines = jsonLines(
      person('a', ['sanction']),
      person('b', ['role.pep']),
      person('c'),
      wallet,
    );
    expect((await load({ 'world.json': lines })).parties).toMatchObject([
      { id: 'a', kind: 'sanctions', wallets: [{ address: '0xAb', asset: 'ETH' }] },
      { id: 'b', kind: 'pep', names: [{ text: 'Bala b\ufffd' }] },
    ]);
  });

  test('keeps everyone, once, where there are no topics', async () => {
    const lines = jsonLines(person('a'), person('a'));
    const { parties } = await load({ 'world.json': lines }, { kind: 'pep' });
    expect(parties).toMatchObject([{ id: 'a', kind: 'pep' }]);
  });
});

describe('plain CSV', () => {
  test('guesses columns and the kind, and merges rows', async () => {
    const { parties } = await load({
      'peps.csv': `S/N,Surname,First Name,Date of Birth (d/m/y),Position
        1,Testu,Bala,03/04/1970,Senator
        2,Proba,Ada,25/12/1971,Judge
        3,Testu,Bala,25661,Governor`,
    });
    expect(parties).toHaveLength(2);
    expect(parties[1]).toMatchObject({
      kind: 'pep',
      names: [{ text: 'Bala Testu' }],
      birthDates: [days('1970-04-03')],
      details: [{ value: 'Senator' }, { value: 'Governor' }],
    });
  });

  test.each([
    ['sanctions', 'Name,Designation'],
    ['sanctions', 'Name,Position'],
    ['sanctions', 'Name,Designation,Start date'],
    ['pep', 'Name,Position,Start,End'],
    ['pep', 'Name,PEP category'],
  ])('takes a list for %s by the header %s', async (kind, header) => {
    const row = header.replace(/[^,]+/g, 'Testu');
    expect((await load({ 'watchlist.csv': `${header}\n${row}` })).parties).toMatchObject([
      { kind },
    ]);
  });

  test('reads numbered aliases, and skips a repeated header', async () => {
    const { parties, notes } = await load({
      'watchlist.csv': `S/N,Name,Alias,Alias 1,Alias 2
        1,Bala Testu,Oga Testu,N/A,Bala Proba
        S/No,NAME,ALIAS,ALIAS 1,ALIAS 2`,
    });
    expect(parties.map(names)).toEqual([
      ['primary: Bala Testu', 'alias: Oga Testu', 'alias: Bala Proba'],
    ]);
    expect(notes.join()).toContain('aliases=Alias 2');
  });

  test('follows mapped columns and a stated date order', async () => {
    const options: ListOptions = { columns: { name: 'Suna' }, dateOrder: 'MDY' };
    const { parties } = await load({ 'list.csv': 'Suna,DOB\nBala,03/04/1970' }, options);
    expect(parties).toMatchObject([{ kind: 'sanctions', birthDates: [days('1970-03-04')] }]);
  });

  test.each([
    ['NIGSAC 2030-01-02 (1).csv', 'nigsac'],
    ['peps_12_March_2030.csv.gz', 'peps'],
    ['house-20300102.csv', 'house'],
    ['UN 2030.csv', 'un-file'],
  ])('gives %s the key %s', async (name, key) => {
    expect((await load({ [name]: 'Name\nBala' })).key).toBe(key);
  });
});

test.each<[string, Files]>([
  ['empty', { a: '' }],
  ['web page', { a: '<!DOCTYPE html><title>403</title>' }],
  ['no known list format', { a: 'Suna,Iri\nBala,Person\nAda,Person' }],
  ['not well formed', { a: UN_XML.slice(0, -10) }],
  ['DOCTYPE', { a: `<!DOCTYPE x [<!ENTITY e "e">]>${UN_XML}` }],
  ['unpacked', { a: gzipSync(UN_XML).subarray(0, -20) }],
  ['bzip2', { a: 'BZh91AY&SYbroken' }],
  ['both would be', { a: UN_XML, b: UN_XML }],
  ['0x1A', { a: ofacFile(ofacRow('SDGT')).slice(0, -1) }],
  ['2 of 12 cells', { a: ofacFile(ofacRow('SDGT'), '8,"PROBA"') }],
  ['Give SDN.CSV', { a: OFAC_ALIASES }],
  ['states 2 entries', { a: classicXml(2) }],
  ['line 2', { a: '{"id":"a","schema":"Person","properties":{}}\n{"id":"b","sch' }],
  ['last row', { a: 'Name,Country\nBala,NG\nAd' }],
  ['more cells', { a: 'Name,Country\nTestu, Bala,NG' }],
  ['--date-order', { a: 'Name,DOB\nBala,03/04/1970' }],
  ['lists nobody', { a: 'Name,DOB\n' }],
])('refuses a file, saying "%s"', async (reason, files) => {
  await expect(load(files)).rejects.toThrow(ListRefused);
  await expect(load(files)).rejects.toThrow(reason);
});

test('refuses a file that does not exist', async () => {
  await expect(recogniseLists([path.join(folder, 'absent')])).rejects.toThrow('no such file');
});
