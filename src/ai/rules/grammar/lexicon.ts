/** Regular expressions are written as text here, so that they can be put together. */
export const re = String.raw;

/** The ways to say each of a few meanings. List a wording before any that it begins with. */
export class Lexicon<Meaning> {
  /** Matches any one wording, and captures nothing. */
  readonly pattern: string;
  private readonly entries: [wording: RegExp, meaning: Meaning][];

  constructor(entries: [wording: string, meaning: Meaning][]) {
    this.pattern = `(?:${entries.map(([wording]) => wording).join('|')})`;
    this.entries = entries.map(([text, meaning]) => [new RegExp(`^(?:${text})$`, 'i'), meaning]);
  }

  /** Takes text that `pattern` matched. */
  read(text: string): Meaning {
    const entry = this.entries.find(([wording]) => wording.test(text));
    if (!entry) throw new Error('The text is not in the lexicon.');
    return entry[1];
  }

  /** The meaning of each wording in a list. */
  readAll(text: string): Meaning[] {
    const found = text.match(new RegExp(re`(?<![a-z])${this.pattern}(?![a-z])`, 'gi')) ?? [];
    return [...new Set(found.map((wording) => this.read(wording)))];
  }
}

/** `a`, `a or b`, `a, b and c`, `a/b`. */
export function listOf(item: string): string {
  const whole = re`${item}(?![a-z])`;
  return `${whole}(?:(?:,? (?:or|nor|and|and/or) |, ?| ?/ ?)${whole})*`;
}
