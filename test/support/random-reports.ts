import fc from 'fast-check';
import { COMPANY, HOLDER, SETTINGS } from './filings.js';

const AWKWARD = [
  ...['', ' ', '\u0001', '\ufffe', ']]>', '<a>&amp;', 'a\r\nb', 'k', 'K', '-', 'SS', 'ZMW', 'FTR'],
  ...['1752-12-31', '2999-01-01', '1990-02-30', 'mlro@example.africa', 'é@example.com', '1'],
  ...[50, 51, 100, 101, 255, 256, 4000, 4001].flatMap((size) =>
    ['x', '😀'].map((one) => one.repeat(size)),
  ),
];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary' }));
const amount = fc.bigInt(1n, 10n ** 15n - 1n).map((minor) => (Number(minor) / 100).toFixed(2));

function textPaths(value) {
  if (typeof value === 'string') return [[]];
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => textPaths(value[key]).map((path) => [key, ...path]));
}

function damage(entered, changes) {
  // Through JSON, so that parts which share an object are damaged apart.
  const copy = JSON.parse(JSON.stringify(entered));
  for (const [path, value] of changes) {
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  }
  return copy;
}

function completeEntries() {
  const account = {
    accountNumber: '0044120093',
    accountName: 'Ọláyínká',
    country: 'NG',
    currency: 'NGN',
    institutionName: 'Sample Bank',
    institutionCode: '058',
    branch: 'Ikeja',
    accountType: 'B',
    accountStatus: 'CL',
    beneficiary: 'Herself',
    isCustomer: true,
  };
  const person = { ...HOLDER.person, middleName: 'Ade', nin: '70123456789', email: 'o@example.ng' };
  const company = { ...COMPANY, name: "O'Neil & Sons <Ltd>", country: 'NG', taxNumber: '1' };
  return {
    entity: { ...SETTINGS.entity, name: 'Acme Pay' },
    codes: { ...SETTINGS.codes, strReport: 'STR', ctrReport: 'CTR', thresholdIndicator: 'MA1' },
    grounds: { reason: 'Why', action: 'What', indicators: ['MA1', 'MA2'], fiuReference: 'F1' },
    parties: {
      person: { ...account, ...HOLDER, person },
      firm: { ...account, ...HOLDER, kind: 'company', company },
      other: { ...account, isCustomer: false },
    },
  };
}

/** Complete reports with up to three values spoiled, about any payments that can be stored. */
export function anyReport(codeLists) {
  const entered = completeEntries();
  const listed = (list) => fc.constantFrom(...codeLists[list].map(({ code }) => code));
  const currency = fc.oneof(listed('currency_type'), fc.constantFrom('NGN', 'NGN', 'NGN', 'ZMW'));
  const side = (account) =>
    fc.record({
      account,
      country: fc.constantFrom(undefined, 'NG', 'GB', 'SS'),
      money: fc.record({ amount, currency }),
      isCash: fc.boolean(),
    });
  const payment = fc.record({
    id: fc.uuid(),
    externalId: text.filter((id) => id.trim() !== ''),
    occurredAt: fc.date({ min: new Date(0), max: new Date('2027-01-01'), noInvalidDate: true }),
    channel: fc.constantFrom('ATM', 'POS', 'ussd', 'WEB'),
    location: fc.option(text, { nil: undefined }),
    description: text,
    localAmount: fc.option(amount, { nil: undefined, freq: 30 }),
    from: side(fc.constantFrom('person', 'firm', 'other')),
    to: side(fc.constantFrom('person', 'firm', 'other')),
  });
  const change = fc.tuple(fc.constantFrom(...textPaths(entered)), text);
  return fc
    .record({
      kind: fc.constantFrom('STR', 'CTR', 'FTR'),
      timezone: fc.constantFrom('Africa/Lagos', 'America/St_Johns'),
      payments: fc.array(payment, { minLength: 1, maxLength: 2 }),
      changes: fc.array(change, { maxLength: 3 }),
    })
    .map(({ changes, ...report }) => {
      const { parties, ...rest } = damage(entered, changes);
      const basics = { reference: 'STR-1', now: new Date('2026-06-01'), localCurrency: 'NGN' };
      return { ...basics, ...report, ...rest, parties: new Map(Object.entries(parties)) };
    });
}
