import fc from 'fast-check';
import { DateTime } from 'luxon';
import { questionsAbout, readCsv } from '../../../test/support/csv-reading.js';

const SEEDED = { seed: 9, numRuns: 60 };

const amounts = (cells, header = 'Amount') =>
  [`Date,${header}`, ...cells.map((cell) => `2024-03-01,"${cell}"`)].join('\n');
const dates = (cells) => ['Date,Amount', ...cells.map((cell) => `"${cell}",5.00`)].join('\n');
const signed = ({ payments }) =>
  payments.map(({ amount, transactionType }) => (transactionType === 'DEBIT' ? -amount : amount));
const times = ({ rows }) => rows.map((row) => new Date(row.timeMs).toISOString());

describe('amounts', () => {
  test.each([
    ['25,000|₦1,500.00|NGN 2,300.50|N75', [25000, 1500, 2300.5, 75]],
    ['Ksh.500|Ksh. 1,500.50', [500, 1500.5]],
    ['25,000|300', [25000, 300]],
    ['1.000|1.111,11', [1000, 1111.11]],
    ["1'200.50|12,34,567.00|.5", [1200.5, 1234567, 0.5]],
    ['−100,00|1\u202f200,00', [-100, 1200]],
    [' -110.7 €|($30.00)|1200.00-|4', [-110.7, -30, -1200, 4]],
    ['10.00 Dr|20.00CR', [-10, 20]],
    ['+ £9.00|£3.00', [9, -3]],
    ['0.30000000000000004', [0.3]],
  ])('reads %s', async (cells, expected) => {
    expect(signed(await readCsv(amounts(cells.split('|'))))).toEqual(expected);
  });

  test.each([
    '12,50',
    '1,23,4.00',
    '5k',
    'N.50',
    '1.5E+07',
    '--5',
    '(5',
    '0',
    '',
    '1.005',
    '9'.repeat(30),
  ])('rejects "%s" in a column of decimal points', async (cell) => {
    const { outcomes, problems } = await readCsv(amounts(['1.50', '2.50', cell]));
    expect(outcomes).toEqual(['payment', 'payment', 'invalid']);
    expect(problems).toMatchObject([{ column: 'Amount', value: cell }]);
  });

  test('asks what no amount shows, and follows the answer', async () => {
    expect(await questionsAbout(amounts(['1.000']))).toEqual(['decimalSeparator']);
    expect(signed(await readCsv(amounts(['1.000']), { decimalSeparator: ',' }))).toEqual([1000]);
    const kobo = amounts(['150050'], 'amount_kobo');
    expect(await questionsAbout(kobo)).toEqual(['amountUnit']);
    expect(signed(await readCsv(kobo, { amountUnit: 'MINOR' }))).toEqual([1500.5]);
    const card = await readCsv(amounts(['8.00', '-3.00']), { unsignedAmounts: 'DEBIT' });
    expect(signed(card)).toEqual([-8, 3]);
  });

  test('takes the currency from the file before the default', async () => {
    const defaults = { 'account.number': '1', currency: 'CAD' };
    const { payments } = await readCsv(amounts(['$1.00', '€2.00', '3.00']), { defaults });
    expect(payments.map(({ currency }) => currency)).toEqual(['CAD', 'EUR', 'CAD']);
    const clash = await readCsv('Date,Amount,Currency\n2024-03-01,€2.00,usd');
    expect(clash.outcomes).toEqual(['invalid']);
  });

  test('asks about debits and credits in two currencies', async () => {
    const file = 'Date,Debit (USD),Credit (NGN)\n2024-03-01,,5.00';
    expect(await questionsAbout(file)).toEqual(['mappings.credit']);
  });

  test('gives back any amounts that a locale wrote', async () => {
    const locale = fc.constantFrom('en-NG', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE');
    const minor = fc.integer({ min: -2e9, max: 2e9 }).filter(Boolean);
    await fc.assert(
      fc.asyncProperty(locale, fc.array(minor, { minLength: 1 }), async (name, minors) => {
        const format = new Intl.NumberFormat(name, { minimumFractionDigits: 2 });
        const values = minors.map((value) => value / 100);
        expect(signed(await readCsv(amounts(values.map(format.format))))).toEqual(values);
      }),
      SEEDED,
    );
  });
});

describe('dates', () => {
  test.each([
    ['2024/8/29 23:16', '2024-08-29T22:16:00.000Z'],
    ['2024-08-29 23:16:05.25+03', '2024-08-29T20:16:05.250Z'],
    ['Thu, 29 Aug 2024 23:16:05 GMT', '2024-08-29T23:16:05.000Z'],
    ['Aug 29th, 2024 12:05 AM', '2024-08-28T23:05:00.000Z'],
    ['29-AUG-24 01.05.00 PM', '2024-08-29T12:05:00.000Z'],
    ['29 août 2024', '2024-08-28T23:00:00.000Z'],
    ['2024.08.29.', '2024-08-28T23:00:00.000Z'],
    ['20240829231605', '2024-08-29T22:16:05.000Z'],
    ['45533.5', '2024-08-29T11:00:00.000Z'],
    ['1724973365', '2024-08-29T23:16:05.000Z'],
  ])('reads %s', async (cell, expected) => {
    expect(times(await readCsv(dates([cell])))).toEqual([expected]);
  });

  test.each([
    '2024-02-30',
    '31/04/2024',
    '2024-03-01 25:00',
    '2024-03-01 09:00 IST',
    '2024-03-01-10:30',
    '2999-01-01',
    'soon',
    '',
  ])('rejects "%s"', async (cell) => {
    const { problems } = await readCsv(dates(['2024-03-01', cell]));
    expect(problems).toMatchObject([{ column: 'Date', value: cell }]);
  });

  test.each(['03/04/2024', '22-04-24', '13/04/2024|04/14/2024'])('asks about %s', async (cells) => {
    expect(await questionsAbout(dates(cells.split('|')))).toEqual(['dateOrder']);
  });

  test('follows a given order for a named month between two short numbers', async () => {
    const read = (dateOrder) => readCsv(dates(['24-Mar-15']), { dateOrder, timezone: 'UTC' });
    expect(times(await read('YMD'))).toEqual(['2024-03-15T00:00:00.000Z']);
    expect(times(await read(undefined))).toEqual(['2015-03-24T00:00:00.000Z']);
  });

  test('reports a time column that it cannot read, and does not take midnight', async () => {
    const { problems } = await readCsv('Date,Time,Amount\n2024-03-01,0930,5.00');
    expect(problems).toMatchObject([{ column: 'Time', value: '0930' }]);
  });

  test('reads on until a date settles the order', async () => {
    const read = await readCsv(dates([...Array(11_000).fill('03/04/2024'), '03/14/2024']));
    expect(times(read)[0]).toBe('2024-03-03T23:00:00.000Z');
  });

  test('rejects a late cell that contradicts its column', async () => {
    const file = `${dates(Array(12_000).fill('13/04/2024'))}\n04/14/2024,5.00\n13/04/2024,-5.00`;
    const { problems } = await readCsv(file);
    expect(problems.map(({ value }) => value)).toEqual(['04/14/2024', '-5.00']);
  });

  test('rejects a time that the clocks skipped, and takes the first of two', async () => {
    const { rows } = await readCsv(dates(['2024-03-31 01:30', '2024-10-27 01:30']), {
      timezone: 'Europe/London',
    });
    expect(rows).toMatchObject([{ kind: 'invalid' }, { timeMs: Date.parse('2024-10-27T00:30Z') }]);
  });

  test('never reads a date as another', async () => {
    const format = fc.constantFrom(
      'dd/MM/yyyy HH:mm',
      'M/d/yy h:mm a',
      'yy-MM-dd HH:mm',
      'd MMM yyyy HH:mm',
    );
    const minutes = fc.array(fc.integer({ min: 25e6, max: 28e6 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(format, minutes, async (pattern, counts) => {
        const local = counts.map((count) => DateTime.fromMillis(count * 60_000, { zone: 'UTC+1' }));
        const file = dates(local.map((time) => time.toFormat(pattern, { locale: 'en-US' })));
        const isAsked = (await questionsAbout(file)).includes('dateOrder');
        const dateOrder = isAsked ? { d: 'DMY', M: 'MDY', y: 'YMD' }[pattern[0]] : undefined;
        const expected = local.map((time) => time.toUTC().toISO());
        expect(times(await readCsv(file, { dateOrder }))).toEqual(expected);
      }),
      SEEDED,
    );
  });
});

test('reads choices in any case, and asks for the meaning of other words', async () => {
  const file = 'Date,Amount,Channel,Status\n2024-03-01,5,Pos,successful\n2024-03-01,6,Till,Failed';
  expect((await readCsv(file)).problems[0].reason).toContain('valueMappings.channel');
  const { payments } = await readCsv(file, { valueMappings: { channel: { till: 'pos' } } });
  expect(payments).toMatchObject([
    { channel: 'POS', lifecycleStatus: 'COMPLETED' },
    { channel: 'POS', lifecycleStatus: 'FAILED' },
  ]);
});
