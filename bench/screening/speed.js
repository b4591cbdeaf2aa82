import { MATCH_THRESHOLD } from '../../dist/screening/matching/name-match.js';
import { prepareName, scoreName } from '../../dist/screening/matching/scoring/score-name.js';
import { readBothWays } from '../../dist/screening/matching/words/name-words.js';

/** Searches each distinct name once. Times are CPU time, which other programs do not disturb. */
export function measureSearches(index, names) {
  const distinct = [...new Set(names)];
  const seconds = cpuSeconds(() => distinct.forEach((name) => index.search({ name })));
  return { names: distinct.length, perSecond: distinct.length / seconds };
}

/** Scores every listed name, prepared beforehand, and checks the index against the outcome. */
export function measureScan(index, parties, names) {
  const entries = parties.flatMap((party) =>
    party.names.map((source) => ({ party, name: prepareName(source, party) })),
  );
  const scanned = new Map();
  const seconds = cpuSeconds(() => names.forEach((name) => scanned.set(name, scan(entries, name))));

  let hits = 0;
  let found = 0;
  for (const [name, expected] of scanned) {
    hits += expected.size;
    found += index.search({ name }).filter(({ party }) => expected.has(party)).length;
  }
  return { names: names.length, perSecond: names.length / seconds, hits, found };
}

/** Evenly spaced items, the same in every run. */
export function sample(items, size) {
  return Array.from({ length: size }, (_, at) => items[Math.floor((at * items.length) / size)]);
}

/** Drops the middle letter of the longest word. */
export function mistype(name) {
  const longest = name.split(' ').reduce((a, b) => (b.length > a.length ? b : a));
  const middle = Math.floor(longest.length / 2);
  return name.replace(longest, () => longest.slice(0, middle) + longest.slice(middle + 1));
}

export function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function scan(entries, queryName) {
  const query = { name: queryName };
  const words = readBothWays(queryName);
  const hits = entries.filter(
    ({ name, party }) => scoreName(query, words, name, party).score >= MATCH_THRESHOLD,
  );
  return new Set(hits.map(({ party }) => party));
}
