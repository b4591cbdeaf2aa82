const SHOWN_DIGITS = 3;

/** Shows the end of an identifier, and nothing of one so short that the end would give it away. */
export function mask(value: string): string {
  const characters = Array.from(value);
  const shown = characters.length > SHOWN_DIGITS * 2 ? characters.slice(-SHOWN_DIGITS) : [];
  return '*'.repeat(characters.length - shown.length) + shown.join('');
}
