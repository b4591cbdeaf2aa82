import fc from 'fast-check';
import { Placeholders } from './placeholders.js';

test.each([
  ['payments to Chinedu Okafor', 'payments to [NAME_1]'],
  ['Ọláyínká sends to chinedu', '[NAME_1] sends to [NAME_2]'],
  ['payments to john or to Grace', 'payments to [NAME_1] or to [NAME_2]'],
  ['a customer named bill', 'a customer named [NAME_1]'],
  ['to "best value store" or "money shop"', 'to "[NAME_1]" or "[NAME_2]"'],
  ['payments in Ikeja', 'payments in [NAME_1]'],
  ['account 0123456789, BVN 22233344455.', 'account [NUMBER_1], BVN [NUMBER_2].'],
  ['phone +234 803 000 0000', 'phone [NUMBER_1]'],
  ['from ada.obi+x@example.com', 'from [EMAIL_1]'],
  ['from 203.0.113.7 or 2001:db8::7', 'from [IP_1] or [IP_2]'],
  ['device d-77f, wallet 0x52908400098527886E0F', 'device [ID_1], wallet [ID_2]'],
  ['passport N12345678', 'passport [ID_1]'],
  ['customer = 4839201', 'customer = [NUMBER_1]'],
  ['the date (1990-04-17)', 'the date ([DATE_1])'],
  ['on 17/04/1990 or 17th April 1990', 'on [DATE_1] or [DATE_2]'],
  ["payments to 'Bill Jordan' or ‘Bill's bank’", "payments to '[NAME_1]' or ‘[NAME_2]’"],
  ['payments to 李 明', 'payments to [NAME_1]'],
  ['near 6.5244, 3.3792', 'near [LOCATION_1], [LOCATION_2]'],
])('typed text: %s', (text, hidden) => {
  expect(new Placeholders().inTypedText(text)).toBe(hidden);
});

test.each([
  'Block more than 5 USSD transfers over ₦500k, N20,000.50 or 2000000 naira in 24h',
  'Flag dormant accounts that suddenly send above 5000000 to Ghana between 23:00 and 5am',
  "a sender's transfers of N500000, over N2000000, >= 300000 or amount = 400000 to payees' banks",
  'history.senderOut.count.24h is above 3 and baseAmount is NGN 1,250,000.00',
])('what identifies nobody is kept: %s', (text) => {
  expect(new Placeholders().inTypedText(text)).toBe(text);
});

test('a known value is replaced in any letter case, though it looks ordinary', () => {
  const placeholders = new Placeholders([{ kind: 'NAME', value: 'Best (Value) Ltd' }]);
  expect(placeholders.inOwnText('Paid BEST (VALUE) LTD twice.')).toBe('Paid [NAME_1] twice.');
});

test('text that looks like a placeholder does not come back as a hidden value', () => {
  const placeholders = new Placeholders();
  const name = placeholders.hide('NAME', 'Amina');
  expect(placeholders.restore(placeholders.inOwnText(`see ${name}`))).toBe(`see ${name}`);
  expect(() => placeholders.restore('[NAME_9]')).toThrow(/not told of/);
});

test('restoring gives back any text exactly', () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom('[NAME_1]', 'Ada', '"', '$&', '0123456789'));
  const roundTrips = (pieces) => {
    const placeholders = new Placeholders([{ kind: 'NAME', value: pieces[0] ?? '' }]);
    const text = pieces.join(' ');
    expect(placeholders.restore(placeholders.inTypedText(text))).toBe(text);
  };
  fc.assert(fc.property(fc.array(piece), roundTrips), { seed: 1, numRuns: 500 });
});
