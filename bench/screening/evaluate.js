// How well and how fast names are matched, on the reference data. See docs/screening.md.
import { fork } from 'node:child_process';
import fs from 'node:fs';
import { recogniseLists } from '../../dist/screening/lists/readers/recognise-lists.js';
import { compareNames } from '../../dist/screening/matching/compare-names.js';
import { NameIndex } from '../../dist/screening/matching/name-index.js';
import { MATCH_THRESHOLD } from '../../dist/screening/matching/name-match.js';
import * as accuracy from './accuracy.js';
import { measureLiveLoad } from './live-load.js';
import { readNames, readParties, readWallets, REFERENCE_DATA, UN_FILE } from './reference-data.js';
import { cpuSeconds, measureScan, measureSearches, mistype, sample } from './speed.js';

const LISTED_QUERIES = 3000;
const SCANS_PER_WORKLOAD = 40;

const matcher = { compareNames, MATCH_THRESHOLD };

function print(label, value) {
  console.log(`  ${label.padEnd(44)}${value}`);
}

function printShare(label, { count, total }) {
  print(label, `${((100 * count) / total).toFixed(2)}% (${count} of ${total})`);
}

function printF1(label, { pairs, precision, recall, f1 }) {
  const detail = `precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`;
  print(`${label}, ${pairs} pairs`, `${f1.toFixed(3)} (${detail})`);
}

function readSdn() {
  return new Promise((resolve, reject) => {
    fork(new URL('read-sdn.js', import.meta.url))
      .once('message', resolve)
      .once('close', (code) => reject(new Error(`Reading the SDN list ended with ${code}.`)));
  });
}

function addAll(index, parties) {
  for (const party of parties) index.add(party);
  return index;
}

function reportPairs() {
  const pairs = accuracy.measurePairs(matcher);
  console.log(`F1 on labelled pairs, at the threshold of ${MATCH_THRESHOLD}`);
  printF1('Development part', pairs.development);
  printF1('Held-out part', pairs.heldOut);
  printF1('Whole file', pairs.whole);
  printF1('Whole file, query untyped', pairs.untyped);
  printShare('Recall across scripts', accuracy.measureCrossScript(matcher));
}

function reportUnNames(un) {
  const { unchanged, mangled } = accuracy.measureUnNames(addAll(new NameIndex(), un));
  console.log('UN names that find their own entry');
  printShare('Unchanged', unchanged);
  printShare('Mangled', mangled);
}

function reportReading({ parties, seconds, peakMegabytes }) {
  const read = new Set(parties.flatMap((party) => party.wallets.map((wallet) => wallet.address)));
  const expected = [...readWallets()];
  const count = expected.filter((address) => read.has(address)).length;
  console.log(`Reading the advanced XML, ${parties.length} parties`);
  print('Time, with unpacking', `${seconds.toFixed(1)} s`);
  print('Peak memory, with every party kept', `${Math.round(peakMegabytes)} MB`);
  printShare('Wallets', { count, total: expected.length });
}

function reportLiveLoad({
  seconds,
  commandMegabytes,
  serverMegabytes,
  answered,
  p99Ms,
  slowestMs,
}) {
  console.log('Importing the advanced XML beside a server that decides payments');
  print('Time until it is in force', `${seconds.toFixed(1)} s`);
  print('Peak memory of the command, and the server', `${commandMegabytes}, ${serverMegabytes}`);
  print('Payments answered meanwhile', answered);
  print('Their p99, and the slowest', `${p99Ms.toFixed(0)} ms, ${slowestMs.toFixed(0)} ms`);
}

function workloadsFor(sdn) {
  return {
    'Nigerian names': readNames('nigerian_population_synthetic.csv').map((row) => row.name),
    'Worldwide names': readNames('yente_negatives_global.csv').map((row) => row.full_name),
    'Mistyped listed names': sample(sdn, LISTED_QUERIES).map(({ names }) => mistype(names[0].text)),
  };
}

function reportSpeed(index, sdn, un) {
  console.log('Distinct names a second of CPU time, against the SDN list');
  print('Building the index', `${cpuSeconds(() => addAll(index, sdn)).toFixed(2)} s`);
  // Other names first, so that the figures are those of compiled code, as in a running server.
  for (const { names } of un) index.search({ name: names[0].text });
  const workloads = Object.entries(workloadsFor(sdn));
  const rates = workloads.map(([label, names]) => {
    const searches = measureSearches(index, names);
    print(`${label}, ${searches.names}`, Math.round(searches.perSecond));
    return searches.perSecond;
  });
  const scannedNames = workloads.flatMap(([, names]) => sample(names, SCANS_PER_WORKLOAD));
  const scan = measureScan(index, sdn, scannedNames);
  print(`Brute-force scan, ${scan.names}`, scan.perSecond.toFixed(1));
  print(
    'Slowest workload over the scan',
    `${Math.round(Math.min(...rates) / scan.perSecond)} times`,
  );
  printShare("The scan's hits that the index finds", { count: scan.found, total: scan.hits });
}

function reportFalseAlerts(index) {
  const { nigerian, worldwide } = accuracy.measureFalseAlerts(index);
  console.log('Unlisted names that alert against SDN and UN');
  for (const [group, share] of Object.entries(nigerian)) printShare(group, share);
  printShare('worldwide', worldwide);
}

if (!fs.existsSync(REFERENCE_DATA)) {
  console.error(
    `There is no reference data in ${REFERENCE_DATA}. Set REFERENCE_DATA to its folder.`,
  );
  process.exit(1);
}

const sdn = await readSdn();
const un = await readParties(recogniseLists, UN_FILE);
const index = new NameIndex();
reportReading(sdn);
// Speed comes first, before its names have been searched for anything else.
reportSpeed(index, sdn.parties, un);
reportFalseAlerts(addAll(index, un));
reportUnNames(un);
reportPairs();
reportLiveLoad(await measureLiveLoad());
