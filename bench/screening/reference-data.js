import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';

export const REFERENCE_DATA = process.env.REFERENCE_DATA ?? '../shared/data';
export const SDN_FILE = path.join(REFERENCE_DATA, 'lists/ofac/sdn_advanced_2025-11-19.xml.bz2');
export const UN_FILE = path.join(REFERENCE_DATA, 'lists/un/consolidated.xml');

const HELD_OUT_ONE_IN = 3;

export function readNames(file) {
  return parse(fs.readFileSync(path.join(REFERENCE_DATA, 'names', file)), { columns: true });
}

export function readWallets() {
  const folder = path.join(REFERENCE_DATA, 'lists/crypto');
  const files = fs.readdirSync(folder).filter((file) => file.endsWith('.txt'));
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
  return new Set(texts.flatMap((text) => text.match(/\S+/g) ?? []));
}

/** Nobody reads or tunes on these pairs, so that their figure stands for unseen ones. */
export function isHeldOut(pair) {
  const hash = createHash('sha256').update(`${pair.query}|${pair.candidate}`).digest();
  return hash[0] % HELD_OUT_ONE_IN === 0;
}

export async function readParties(recogniseLists, file) {
  const parties = [];
  for (const source of await recogniseLists([file])) {
    for await (const party of source.read()) parties.push(party);
  }
  return parties;
}
