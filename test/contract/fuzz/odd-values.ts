// Nothing here is a URL or a host, so no changed field can send the product anywhere.
import fc from 'fast-check';
import { resolved } from '../document.js';

const RAW = /"<raw>(.*?)<\/raw>"/g;

/** JSON text that no JavaScript value gives. */
const raw = (json) => `<raw>${json}</raw>`;
const nested = (depth) => raw('['.repeat(depth) + ']'.repeat(depth));

export function toJson(value) {
  return JSON.stringify(value)?.replace(RAW, '$1');
}

export const INHERITED_NAMES = ['__proto__', 'constructor', 'toString'];

export const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfff', '\uffff', '\u202e\u200b', '\u0301', '\x01\x1b'],
  ...['a\r\nb', '%', '_\\', "'", '"', '<a>&', ']]>', '=1+1', '{0}$&', '(*[', 'İßǅ', '😀', '中文'],
  ...['null', 'NaN', '0', '-1', '1e400', '0.0000001', '2147483648', '9'.repeat(30)],
  ...INHERITED_NAMES,
];

export const ODD_DATES = [
  ...['0000-01-01', '0001-01-01', '1969-12-31', '1970-01-01', '2023-02-29', '9999-12-31'].flatMap(
    (day) => [day, `${day}T00:00:00+14:00`, `${day}T23:59:59.999999999-12:00`],
  ),
  ...['+275760-09-13T00:00:00Z', '-000001-01-01', '2026-13-01', '2026-01-01T24:00:00Z'],
  ...['2016-12-31T23:59:60Z', '2026-01-01T00:00:00+99:99', '2026-01-01T00:00:00', '2026-W01'],
];

const ODD_NUMBERS = [
  ...[0, -1, 1, 0.5, 1e-7, 5e-324, 2 ** 15, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 1e13 - 1, 1e15],
  ...[Number.MAX_SAFE_INTEGER, 2 ** 63, 1e21, Number.MAX_VALUE, -Number.MAX_VALUE],
  ...['-0', '1e400', '9'.repeat(400)].map(raw),
];

const ODD_SHAPES = [
  ...[undefined, null, true, false, [], {}, [null], [[]], [{}], { a: null }],
  ...[29, 33, 100_000].map(nested),
  ...INHERITED_NAMES.map((name) => ({ [name]: { a: 1 } })),
  { 'a\0': 1 },
];

const UNKNOWN_IDS = ['00000000-0000-4000-8000-000000000000', '0'.repeat(32), 'f'.repeat(36)];
const DATE = /^\d{4}-\d\d-\d\d/;
const NAMES_A_DATE = /date|_at$|At$|On$|until$|^(from|to|timestamp)$/i;

const anyText = fc.string({ unit: 'binary', maxLength: 20 }).filter((text) => !URL.canParse(text));
const anything = fc.oneof(
  ...[ODD_TEXTS, ODD_DATES, ODD_NUMBERS, ODD_SHAPES, ODD_SHAPES].map((all) => oneOf(all)),
  fc.constant('x'.repeat(100_000)),
);

function oneOf(values) {
  return fc.constantFrom(...values);
}

/** Mostly of the right type, since what passes validation is what reaches a handler. */
export function oddValueFor({ path, schema, example }) {
  const fitting = ofItsType(resolved(schema), example, String(path.at(-1)));
  return fc.oneof({ weight: 3, arbitrary: fitting }, { weight: 1, arbitrary: anything });
}

function ofItsType(schema, example, name) {
  const type = schema.type ?? typeof example;
  if (schema.enum) return oneOf(schema.enum);
  if (type === 'boolean') return fc.boolean();
  if (type === 'number' || type === 'integer') return numbersAround(schema);
  if (type === 'array') return listsOf(example?.[0], schema);
  if (type !== 'string') return anything;
  const isDate = schema.format?.startsWith('date') || DATE.test(example) || NAMES_A_DATE.test(name);
  const texts = textsLike(String(example), schema);
  return isDate ? fc.oneof(oneOf(ODD_DATES), oneOf(ODD_DATES), texts) : texts;
}

function numbersAround({ minimum = 0, maximum = 1e9 }) {
  return fc.oneof(oneOf([minimum - 1, minimum, maximum, maximum + 1]), oneOf(ODD_NUMBERS));
}

function listsOf(item, { maxItems = 1000 }) {
  return oneOf([0, 2, maxItems, maxItems + 1]).map((length) => Array(length).fill(item));
}

function textsLike(example, { maxLength = 3000 }) {
  const longest = Math.min(maxLength, 100_000);
  // Text that does not compress is what overfills an index entry.
  const varied = Array.from({ length: longest }, (_, at) => 0x4e00 + ((at * at * 7919) % 20_000));
  const long = [
    varied.map((code) => String.fromCharCode(code)).join(''),
    ...['x', '9', '\ufdfa'].map((letter) => letter.repeat(longest)),
    // A cut at an even length splits one of these pairs.
    `x${'😀'.repeat((longest - 1) / 2)}`,
    'x'.repeat(longest + 1),
  ];
  const odd = oneOf(ODD_TEXTS);
  const extended = URL.canParse(example) ? odd : odd.map((text) => example + text);
  return fc.oneof(odd, odd, extended, oneOf(long), oneOf(long), oneOf(UNKNOWN_IDS), anyText);
}
