/** The edits that turn `word` into each prefix of `text`, from the empty one to the whole. */
export function distancesToPrefixes(word: string, text: string): number[] {
  let row = Array.from({ length: text.length + 1 }, (_, length) => length);
  for (const char of word) {
    const next = [(row[0] ?? 0) + 1];
    for (let at = 0; at < text.length; at++) {
      const replaced = (row[at] ?? 0) + (char === text[at] ? 0 : 1);
      next.push(Math.min(replaced, (row[at + 1] ?? 0) + 1, (next[at] ?? 0) + 1));
    }
    row = next;
  }
  return row;
}

export function editDistance(one: string, other: string): number {
  return distancesToPrefixes(one, other).at(-1) ?? 0;
}
