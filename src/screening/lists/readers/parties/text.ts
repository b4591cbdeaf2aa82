/** One line of text that a database can store. */
export function cleanText(text: string): string {
  const line = text.replace(/[\s\p{Control}]+/gu, ' ').trim();
  // The copy replaces lone surrogates, and lets go of the chunk of file that the text was cut from.
  return line === '' ? '' : Buffer.from(line).toString();
}

export function boundedText(text: string, maxLength: number): string {
  const clean = cleanText(text);
  return clean.length > maxLength ? `${cleanText(clean.slice(0, maxLength - 1))}…` : clean;
}

export function joinParts(parts: (string | undefined)[], separator = ', '): string {
  return parts.filter(Boolean).join(separator);
}

export function splitValues(text: string, separator: string | RegExp = ';'): string[] {
  return text
    .split(separator)
    .map((value) => value.trim())
    .filter(Boolean);
}
