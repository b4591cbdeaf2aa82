// The matcher is passed in, so that the evaluation can use the build and the tests the source.
import { isHeldOut, readNames } from './reference-data.js';

const PARTY_TYPES = {
  Person: 'person',
  Company: 'company',
  Organization: 'company',
  Vessel: 'vessel',
};

const NO_LONGER_LISTED = ['anas hasan khattab', 'munir al qubaysi', 'abu mohammed al jawlani'];

export function measurePairs(matcher) {
  const pairs = readNames('name_pairs.csv');
  const development = pairs.filter((pair) => !isHeldOut(pair));
  const untyped = pairs.map((pair) => ({ ...pair, isQueryUntyped: true }));
  return {
    development: scorePairs(matcher, development),
    heldOut: scorePairs(matcher, pairs.filter(isHeldOut)),
    whole: scorePairs(matcher, pairs),
    untyped: scorePairs(matcher, untyped),
  };
}

export function measureCrossScript(matcher) {
  return shareOf(readNames('watchman_cross_script.csv'), (pair) => isHit(matcher, pair));
}

/** The UN writes `na` for a missing part of a name. The labelled file keeps it; our reader does not. */
function entryNameOf(row) {
  return plain(row.candidate.replace(/ na$/, ''));
}

export function measureUnNames(unIndex) {
  const rows = readNames('yente_un_positives.csv').filter(
    (row) => !NO_LONGER_LISTED.includes(entryNameOf(row)),
  );
  const measure = (category) =>
    shareOf(
      rows.filter((row) => row.category === category),
      (row) => findsOwnEntry(unIndex, row),
    );
  return { unchanged: measure('name_unchanged'), mangled: measure('name_mangled') };
}

export function measureFalseAlerts(index) {
  const alerts = (name) => index.search({ name }).length > 0;
  const people = readNames('nigerian_population_synthetic.csv');
  const nigerian = {};
  for (const group of new Set(people.map((person) => person.group))) {
    const names = people.filter((person) => person.group === group).map((person) => person.name);
    nigerian[group] = shareOf(names, alerts);
  }
  const worldwide = readNames('yente_negatives_global.csv').map((person) => person.full_name);
  return { nigerian, worldwide: shareOf(worldwide, alerts) };
}

export function isHit({ compareNames, MATCH_THRESHOLD }, pair) {
  const type = PARTY_TYPES[pair.schema];
  const query = { name: pair.query, type: pair.isQueryUntyped ? undefined : type };
  const names = [{ text: pair.candidate, kind: 'primary' }];
  const match = compareNames(query, { type, names, birthDates: [], countries: [] });
  return match.score >= MATCH_THRESHOLD;
}

function scorePairs(matcher, pairs) {
  const isMatch = (pair) => pair.is_match === 'true';
  const hits = pairs.filter((pair) => isHit(matcher, pair));
  const rightHits = hits.filter(isMatch).length;
  const precision = rightHits / hits.length;
  const recall = rightHits / pairs.filter(isMatch).length;
  const f1 = (2 * precision * recall) / (precision + recall);
  return { pairs: pairs.length, precision, recall, f1 };
}

/** The file has no ids, so an entry is a row's own when it carries the unmangled name. */
function findsOwnEntry(index, row) {
  const isOwnName = (name) => plain(name.text) === entryNameOf(row);
  return index.search({ name: row.query }).some(({ party }) => party.names.some(isOwnName));
}

function plain(name) {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function shareOf(items, passes) {
  const count = items.filter(passes).length;
  return { count, total: items.length, share: count / items.length };
}
