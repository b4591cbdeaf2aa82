import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { questionsAbout, readCsv } from '../../../test/support/csv-reading.js';

const TABLE = [
  ['Txn Date', 'Narration', 'Counterparty', 'Debit', 'Credit', 'Balance'],
  ['14/03/2024', 'Rent, March', 'Renée Okafor', '1,500.00', '', '8,500.00'],
  ['15/03/2024', 'Wages "week 11"\nand bonus', 'Kano Mills', '--', '900.00', '9,400.00'],
  ['16/03/2024', 'Airtime', '', '-100.00', '0', '9,300.00'],
  ['16/03/2024', 'Airtime', '', '-100.00', '0', '9,200.00'],
];
const STATEMENT = stringify(TABLE);
const SIDES = { 'sender.accountNumber': '0011', 'receiver.accountNumber': '0022' };
const TRANSFERS = 'id,timestamp,amount,sender_account,receiver_account,Sender BVN\n';

const ids = ({ payments }) => payments.map(({ id }) => id);

describe('statements', () => {
  test('puts the account on the side that the money moves', async () => {
    const own = { accountNumber: '0011223344' };
    expect((await readCsv(STATEMENT)).payments).toMatchObject([
      { direction: 'OUTBOUND', sender: own, receiver: { accountNumber: 'name:reneeokafor' } },
      { direction: 'INBOUND', sender: { name: 'Kano Mills' }, receiver: own },
      { amount: 100, transactionType: 'DEBIT', receiver: { name: 'Unknown' } },
      { amount: 100 },
    ]);
  });

  test('derives ids that differ by row and account, and survive an overlap', async () => {
    const all = ids(await readCsv(STATEMENT));
    expect(new Set(all).size).toBe(4);
    expect(ids(await readCsv(stringify(TABLE.toSpliced(1, 1))))).toEqual(all.slice(1));
    const other = await readCsv(STATEMENT, { defaults: { 'account.number': '77' } });
    expect(new Set([...all, ...ids(other)]).size).toBe(8);
  });

  test('keeps the credits when only the debits are mapped, unless told not to', async () => {
    const mappings = { timestamp: 'txn date', amount: 'Debit' };
    const both = await readCsv(STATEMENT, { mappings, defaults: SIDES });
    expect(both.payments[1]).toMatchObject({ amount: 900, transactionType: 'CREDIT' });
    const defaults = { ...SIDES, transactionType: 'debit' };
    const debits = await readCsv(STATEMENT, { mappings, defaults });
    expect(debits.outcomes).toEqual(['payment', 'credit', 'payment', 'payment']);
  });

  test('rejects the rows of a later table that has other columns or another account', async () => {
    const table = (account, header = 'Date,Debit,Credit') =>
      `${account && `Account No: ${account}`}\n${header}\n2024-03-01,5,\n`;
    const tables = [
      ...[table('0011'), table('0022'), table(''), table('0011')],
      ...[table('0011', 'Date,Credit,Debit'), table('0011')],
    ];
    const { payments, problems } = await readCsv(tables.join(''), { defaults: {} });
    expect(payments).toHaveLength(3);
    expect(problems.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('line 5 is of another account'),
      expect.stringContaining('line 8 is of another account'),
      expect.stringContaining('line 14 has other columns'),
    ]);
  });

  test.each([
    ['Account No: 0022', 'another account'],
    ['Account No:,0022\nDate,Debit,Credit', 'another account'],
    ['Currency: USD\nDate,Debit,Credit', 'another currency'],
    ['Value Date,Credit,Debit', 'other columns'],
  ])('rejects the rows under a later %j', async (lines, reason) => {
    const file = `Account No: 0011\nDate,Debit,Credit\n2024-03-01,5,\n${lines}\n2024-03-02,6,`;
    const { payments, problems } = await readCsv(file, { defaults: {} });
    expect(payments).toHaveLength(1);
    expect(problems.at(-1).reason).toContain(reason);
  });

  test("does not take a narration's second line for a title", async () => {
    const rows = ['2024-03-01,Transfer to,5,', ',Account: 0022,,', '2024-03-02,Fuel,6,'];
    const file = ['Account No: 0011', 'Date,Narration,Debit,Credit', ...rows].join('\n');
    expect((await readCsv(file, { defaults: {} })).payments).toHaveLength(2);
  });

  test("takes a customer's name for the holder's, who is not the payer of a credit", async () => {
    const header = 'Date,Account Number,Customer Name,Counterparty,Debit,Credit';
    const { payments } = await readCsv(`${header}\n2024-03-02,0011,Amina Bello,Kano Mills,,9.00`);
    expect(payments).toMatchObject([
      { sender: { name: 'Kano Mills' }, receiver: { name: 'Amina Bello', accountNumber: '0011' } },
    ]);
  });

  test.each([
    ['names account 0099887766', `Account No: 0099887766\n${STATEMENT}`],
    ['Line 6 has fewer cells', `${STATEMENT.replace('\nand', '')}17/03/2024,Fuel,,5.00,9.00`],
    ['Nothing tells debits from credits', 'Date,Amount\n2024-03-01,5'],
  ])('notes %j only where it is so', async (note, content) => {
    expect((await readCsv(content)).notes).toContain(note);
    expect((await readCsv(STATEMENT)).notes).not.toContain(note);
  });

  test('takes the account from the title', async () => {
    const { payments } = await readCsv(`Account No: 0099887766\n${STATEMENT}`, { defaults: {} });
    expect(payments[0].sender.accountNumber).toBe('0099887766');
  });

  test.each([
    [',,,,,', 'blank'],
    ['13/03/2024,Opening Balance,,,"10,000.00","10,000.00"', 'balance'],
    [',Totals,,"1,700.00",900.00,', 'total'],
    ['31/03/2024,Total Debits,,"1,700.00",,', 'total'],
    ['17/03/2024,Total,,20.00,,', 'payment'],
    ['17/03/2024,Fuel,,20.00,NIL,', 'payment'],
    ['17/03/2024,"Fuel,,5.00,,\n18/03/2024,TV 24",,6.00,,', 'invalid'],
    ['17/03/2024,"Fuel, oil\n16/03/2024, Ikeja",,5.00,,', 'payment'],
    [TABLE[0].join(), 'header'],
    ['Pending,Fuel,,20.00,,', 'pending'],
    ['Printed on,2024-04-01', 'footer'],
    ['*** End of statement ***', 'text'],
    ['17/03/2024,Balance,,20.00,,', 'payment'],
    ['17/03/2024,Balance,,,,20.00', 'balance'],
    [',Total Energies,,20.00,,', 'invalid'],
    ['17/03/2024,Fuel,,20.00,30.00,', 'invalid'],
    ['17/03/2024,Fuel,,,-30.00,', 'invalid'],
    ['17/03/2024,Fuel,,1,500.00,,', 'invalid'],
    ['17/03/2024,"Fuel,,5.00,,\n18/03/2024,"Oil",,6.00,,', 'invalid'],
    ['"17/03/2024,""Rent, March"",,5.00,,"', 'invalid'],
    ['17/03/20', 'invalid'],
  ])('takes %j as %s', async (line, outcome) => {
    expect((await readCsv(`${STATEMENT}${line}\n`)).outcomes.slice(4)).toEqual([outcome]);
  });

  test('gives the same payments however the table was saved', async () => {
    const expected = (await readCsv(STATEMENT)).payments;
    const saving = fc.record({
      delimiter: fc.constantFrom(',', ';', '\t', '|'),
      record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
      quoted: fc.boolean(),
      encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
      addBOM: fc.boolean(),
      title: fc.constantFrom([], [['Statement']], [['Period', '01/03/2024', '31'], []]),
      padding: fc.constantFrom([], [''], ['', '']),
    });
    await fc.assert(
      fc.asyncProperty(saving, async ({ encoding, addBOM, title, padding, ...format }) => {
        const rows = [...title, ...TABLE].map((cells) => [...cells, ...padding]);
        const text = stringify(rows, { ...format, quoted_match: '\n' });
        const read = await readCsv(iconv.encode(text, encoding, { addBOM }));
        expect(read.payments).toEqual(expected);
      }),
      { seed: 9, numRuns: 150 },
    );
  });
});

describe('files of senders and receivers', () => {
  const read = (...lines) => readCsv(TRANSFERS + lines.join('\n'), { defaults: {} });

  test('keeps leading zeros, and reports what a spreadsheet rounded', async () => {
    const { payments, problems } = await read(
      `a,2024-03-01,5,="0012",'0034,`,
      'b,2024-03-01,5,1.23E+09,0034,2.22222E+10',
      'c,2024-03-01,5,,0034,',
      'd,2024-03-01,5,00\x0012,0034,'.padStart(17_000),
    );
    expect(payments).toMatchObject([
      { sender: { accountNumber: '0012' }, receiver: { accountNumber: '0034' } },
    ]);
    expect(problems.map(({ column, value }) => `${column} ${value}`)).toEqual([
      'sender_account 1.23E+09',
      'Sender BVN ********+10',
      'sender_account ',
      'sender_account 00\ufffd12',
    ]);
  });

  test('finds each repeat among many ids', async () => {
    const lines = Array.from({ length: 6000 }, (_, index) => `p${index % 5000},2024-03-01,5,1,2,`);
    const { outcomes } = await read(...lines);
    expect(outcomes).toEqual([...Array(5000).fill('payment'), ...Array(1000).fill('repeat')]);
  });

  test('warns of an id that different payments share', async () => {
    const { notes } = await read('a,2024-03-01,5,1,2,', 'a,2024-03-02,6,1,2,');
    expect(notes).toContain('"a" is on rows of different amounts');
  });

  test('accounts for every row, whatever its cells', async () => {
    const cell = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('', '2024-03-01', '5.00'),
    );
    const table = fc.array(fc.array(cell, { minLength: 2, maxLength: 8 }), { maxLength: 8 });
    const mappings = { id: 'id', timestamp: 'timestamp', amount: 'amount' };
    const settings = { mappings, defaults: SIDES, dateOrder: 'DMY', decimalSeparator: '.' };
    await fc.assert(
      fc.asyncProperty(table, async (cells) => {
        const { rows } = await readCsv(TRANSFERS + stringify(cells, { quoted: true }), settings);
        expect(rows).toHaveLength(cells.length);
        expect(rows.filter(({ problems }) => problems?.length === 0)).toEqual([]);
      }),
      { seed: 9, numRuns: 200 },
    );
  });
});

describe('layouts', () => {
  test('names unnamed and repeated columns', async () => {
    const { layout } = await readCsv('Date,Amount,Fee,Fee,,\n2024-03-01,5.00,1,2,x,');
    expect(layout.headers).toEqual(['Date', 'Amount', 'Fee', 'Fee (2)', 'Column 5']);
  });

  test.each([
    ['a footer', `${'a'.repeat(80_000)}1`],
    ['a time', `2024-03-02,"09:30${' '.repeat(2_500)}a\nb",6`],
  ])('is not held up by %s that is far too long', async (_name, line) => {
    const startMs = performance.now();
    const { outcomes } = await readCsv(`Date,Time,Amount\n2024-03-01,09:30,5\n${line}`, {
      mappings: { timestamp: 'Date', time: 'Time', amount: 'Amount' },
    });
    expect(outcomes).toEqual(['payment', 'invalid']);
    expect(performance.now() - startMs).toBeLessThan(3_000);
  });

  test('reads the first row of a file with no header', async () => {
    const { layout, payments } = await readCsv('1 Mar 24,Fuel,5.50\n2 Mar 24,Oil,6.50');
    expect([layout.headerLine, payments.length]).toEqual([0, 2]);
  });

  test.each([
    ['windows-1251', 'Дата;Сумма;Получатель', 'Иван Петров'],
    ['windows-1252', 'Date;Amount;Payee', 'Søren Peña'],
    ['gb18030', '交易时间;金额;交易对方', '中国人民生活服务有限公司'],
  ])('guesses %s, and says so', async (encoding, header, name) => {
    const read = await readCsv(iconv.encode(`${header}\n2024-03-01;5;${name}`, encoding));
    expect(read.layout).toMatchObject({ encoding, encodingIsGuess: true });
    expect(read.payments[0].receiver.name).toBe(name);
  });

  test.each([
    ['PK\x03\x04', 'workbook'],
    ['%PDF-1.7', 'PDF'],
    ['[{"id": 1, "amount": 2}]', 'JSON'],
    [' \n', 'empty'],
    [`${STATEMENT}17/03/2024,"Fuel`, 'never closed'],
  ])('refuses %j by name', async (content, cause) => {
    await expect(readCsv(content)).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  });

  test('asks every open question at once', async () => {
    const settings = {
      mappings: { timestamp: 'Date', amount: 'Amount', colour: 'Date', id: 'Serial' },
      defaults: { currency: 'coins', timestamp: '2024-01-01' },
    };
    expect((await questionsAbout('Date,Amount\n01/02/2024,1.000', settings)).sort()).toEqual([
      ...['dateOrder', 'decimalSeparator', 'defaults.account.number', 'defaults.currency'],
      ...['defaults.timestamp', 'mappings.colour', 'mappings.id'],
    ]);
  });
});
