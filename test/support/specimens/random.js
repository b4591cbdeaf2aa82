import { createHash } from 'node:crypto';

/** The same seed gives the same draws on any machine. */
export function seededRandom(seed) {
  let draws = 0;
  const next = () =>
    createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + next() * (most - least);
  const integer = (least, most) => Math.floor(between(least, most + 1));
  const pick = (choices) => choices[integer(0, choices.length - 1)];
  const string = (alphabet, length) => Array.from({ length }, () => pick(alphabet)).join('');
  return { between, integer, pick, string, chance: (share) => next() < share };
}
