import { inspect, isDeepStrictEqual } from 'node:util';

/** Jest's realm and the driver's have prototypes of their own, which a copy as JSON drops. */
function plain(value) {
  return JSON.parse(JSON.stringify(value ?? null));
}

/** One problem if the two differ, else none. */
export function compare(what, found, expected) {
  if (isDeepStrictEqual(plain(found), plain(expected))) return [];
  return [`${what} is ${inspect(found)}, not ${inspect(expected)}`];
}

export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return { of: (key) => groups.get(key) ?? [] };
}
