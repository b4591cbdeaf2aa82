// Aggregates by brute force, sharing no code with the product. Times are whole seconds.
import fc from 'fast-check';
import { at, party, payment } from './payments.js';

const RATES = { NGN: 1, USD: 1500 };
const total = (values) => values.reduce((sum, value) => sum + value, 0);

const FUNCTIONS = {
  count: (values) => values.length,
  sum: (values) => total(values.filter((value) => value > 0)),
  average: (values) => (values.length > 0 ? total(values) / values.length : undefined),
  maximum: (values) => (values.length > 0 ? Math.max(...values) : undefined),
  distinct: (values) => new Set(values).size,
};

const FIELDS = {
  amount: (event) => event.amount,
  baseAmount: (event) => RATES[event.currency] && event.amount * RATES[event.currency],
  'metadata.points': (event) => event.points,
  'receiver.accountNumber': (event) => event.to,
  'sender.accountNumber': (event) => event.from,
  'device.deviceId': (event) => event.device,
};

const isUssd = { field: 'channel', operator: 'eq', value: 'ussd' };
const FILTERS = {
  none: [[], () => true],
  ussd: [[isUssd], (event) => event.channel === 'USSD'],
  nested: [
    [{ any: [{ not: isUssd }, { field: 'amount', operator: 'gt', value: 50 }] }],
    (event) => event.channel !== 'USSD' || event.amount > 50,
  ],
  large: [
    [{ field: 'baseAmount', operator: 'gte', value: 40 }, isUssd],
    (event) => FIELDS.baseAmount(event) >= 40 && event.channel === 'USSD',
  ],
};

const NUMBERS = ['amount', 'baseAmount', 'metadata.points'];

export const MEASURES = [
  { function: 'count' },
  ...['sum', 'average', 'maximum'].flatMap((name) =>
    NUMBERS.map((field) => ({ function: name, field })),
  ),
  ...['receiver.accountNumber', 'amount'].map((field) => ({ function: 'distinct', field })),
];

export const anyScope = fc.record({
  groupBy: fc.constantFrom('sender.accountNumber', 'device.deviceId'),
  windowSeconds: fc.integer({ min: 1, max: 40 }),
  filter: fc.constantFrom(...Object.keys(FILTERS)),
});

/** EUR has no rate. */
export const anyEvent = fc.record({
  time: fc.integer({ min: 0, max: 90 }),
  amount: fc.integer({ min: 1, max: 100 }),
  currency: fc.constantFrom('NGN', 'NGN', 'NGN', 'NGN', 'USD', 'EUR'),
  channel: fc.constantFrom('USSD', 'USSD', 'WEB'),
  from: fc.constantFrom('a', 'a', 'a', 'b'),
  to: fc.constantFrom(...'cdefghij'),
  device: fc.constantFrom('d1', 'd1', 'd2', undefined),
  points: fc.option(
    fc.integer({ min: -20, max: 80 }).map((quarters) => quarters / 4),
    { nil: undefined },
  ),
});

export function bodyOf({ time, amount, currency, channel, from, to, device, points }) {
  const parties = { sender: party(from), receiver: party(to), device: { deviceId: device } };
  return payment({
    timestamp: at(time),
    amount,
    currency,
    channel,
    ...parties,
    metadata: { points },
  });
}

/** A condition that holds whenever the figure exists. */
export function conditionOf({ filter, ...aggregate }) {
  return { aggregate: { ...aggregate, filter: FILTERS[filter][0] }, operator: 'gte', value: -1000 };
}

/** The figure that a hit's explanation gives. */
export function figureIn(hit) {
  const text = hit && / is (?:[A-Z]{3} )?([-\d,.]+), which /.exec(hit.explanation)[1];
  return text && rounded(Number(text.replaceAll(',', '')));
}

/** The figure for the last of the events, which are in the order of their acceptance. */
export function modelFigure(events, { function: name, field, groupBy, windowSeconds, filter }) {
  const current = events.at(-1);
  const needsRate = field === 'baseAmount' || filter === 'large';
  if (!FIELDS[groupBy](current) || (needsRate && !RATES[current.currency])) return undefined;
  const read = FIELDS[field] ?? (() => 1);
  const members = events.filter(
    (event) =>
      FIELDS[groupBy](event) === FIELDS[groupBy](current) &&
      (field !== 'amount' || event.currency === current.currency) &&
      FILTERS[filter][1](event) &&
      read(event) !== undefined,
  );
  const ends = Array.from(
    { length: name === 'average' ? 1 : windowSeconds },
    (_, step) => current.time + step,
  );
  const figures = ends
    .map((end) => members.filter(({ time }) => time > end - windowSeconds && time <= end))
    .map((inside) => FUNCTIONS[name](inside.map(read)))
    .filter((figure) => figure !== undefined);
  return figures.length > 0 ? rounded(Math.max(...figures)) : undefined;
}

function rounded(figure) {
  return Number(figure.toFixed(5)) + 0;
}
