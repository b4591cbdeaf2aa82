/** Reads words that are separated by white space. */
export function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Reads groups of words. A semicolon ends each group. */
export function groupsOf(text: string): string[][] {
  return text
    .split(';')
    .filter((group) => group.trim() !== '')
    .map(wordsOf);
}
