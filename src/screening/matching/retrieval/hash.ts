// A collision only adds a candidate, which the scorer then turns down.

/** Keeps the same letters apart when they are keys of different kinds. */
const SEEDS = {
  spelling: 0x1f3d5b79,
  family: 0x2c1b3c6d,
  skeleton: 0x297a2d39,
  unvowelled: 0x35a7bd1e,
  opening: 0x43c9a617,
  run: 0x0b4b82e9,
};
const FNV_PRIME = 0x01000193;

export function hash(kind: keyof typeof SEEDS, letters: string): number {
  return extend(SEEDS[kind], letters, 0, letters.length);
}

/** The hash of a spelling with some letters replaced, without building that string. */
export function hashEdited(spelling: string, at: number, removed: number, added: string): number {
  const head = extend(SEEDS.spelling, spelling, 0, at);
  const edited = extend(head, added, 0, added.length);
  return extend(edited, spelling, at + removed, spelling.length);
}

function extend(value: number, letters: string, from: number, to: number): number {
  for (let at = from; at < to; at++) value = Math.imul(value ^ letters.charCodeAt(at), FNV_PRIME);
  return value;
}
