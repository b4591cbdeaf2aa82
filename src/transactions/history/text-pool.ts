/** The number that stands for no text. */
const NONE = 0;
/** A text counts once more for each this many characters, so that long ones cannot swell the pool. */
const USUAL_LENGTH = 64;

export type Texts = readonly (string | undefined)[];

/**
 * Numbers texts, so that many records can share each one. A full pool starts a new edition, and
 * the numbers of the edition before stay readable until that one is full too.
 */
export class TextPool {
  edition = 0;
  private size = 0;
  private numbers = new Map<string, number>();
  private texts: (string | undefined)[] = [undefined];
  private previousTexts: Texts = [];

  constructor(private readonly maxSize: number) {}

  /** Call it between records, so that all the numbers of one are of one edition. */
  renewIfFull(): void {
    if (this.size < this.maxSize) return;
    this.edition++;
    this.size = 0;
    this.numbers = new Map();
    this.previousTexts = this.texts;
    this.texts = [undefined];
  }

  numberOf(text: string | undefined): number {
    if (text === undefined) return NONE;
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    this.size += 1 + Math.floor(text.length / USUAL_LENGTH);
    this.numbers.set(text, this.texts.length);
    return this.texts.push(text) - 1;
  }

  /** By number. Undefined for an edition that is forgotten. */
  textsOf(edition: number): Texts | undefined {
    if (edition === this.edition) return this.texts;
    return edition === this.edition - 1 ? this.previousTexts : undefined;
  }
}
