const MAX_SHOWN_LENGTH = 80;

/** Any value as text of bounded length. */
export function show(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  // The cut must not leave half of a surrogate pair.
  return `${text.slice(0, MAX_SHOWN_LENGTH).replace(/\p{Surrogate}$/u, '')}…`;
}

/** `1250000.5` as `1,250,000.5`, with no digit lost. */
export function showNumber(value: number | string): string {
  return show(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}
