import anyAscii from 'any-ascii';
import { compareNames } from '../../screening/matching/compare-names.js';
import { MATCH_THRESHOLD } from '../../screening/matching/name-match.js';
import type { FieldStatus } from './match.js';

const TITLES = new Set([
  'mr',
  'mrs',
  'miss',
  'ms',
  'dr',
  'chief',
  'alhaji',
  'alhaja',
  'hajiya',
  'engr',
  'prof',
]);
/** The scorer distrusts a single word, so each is given the same rare word to stand beside. */
const COMPANION = 'qzxvwk';

/** Plain letters: `Ọláyínká` is `olayinka`, `Ɗanjuma` is `danjuma`, and `Yar'Adua` is one word. */
export function wordsOf(name: string | undefined): string[] {
  const plain = anyAscii(name ?? '')
    .toLowerCase()
    .replace(/['`]/g, '');
  const words = plain.match(/[a-z0-9]+/g) ?? [];
  const withoutTitles = words.filter((word) => !TITLES.has(word));
  return withoutTitles.length > 0 ? withoutTitles : words;
}

/** The words of a registered name, in any order. Each can answer for one submitted word. */
export class RegisteredName {
  /** How many submitted words were let pass though the registry lacks them. */
  forgiven = 0;
  private readonly words: string[];
  private readonly unclaimed: string[];

  constructor(name: string) {
    this.words = wordsOf(name);
    this.unclaimed = [...this.words];
  }

  get hasUnclaimed(): boolean {
    return this.unclaimed.length > 0;
  }

  /** Whether no word of this part of the registered name has been claimed. */
  lacks(part: string | undefined): boolean {
    const words = wordsOf(part);
    const count = (among: string[], word: string): number =>
      among.filter((one) => one === word).length;
    return (
      words.length > 0 &&
      words.every((word) => count(this.unclaimed, word) === count(this.words, word))
    );
  }

  /** Claims the words of a submitted name that are spelt the same, joined or split. */
  claimExact(name: string): boolean {
    const words = wordsOf(name);
    if (this.claimRun(words.join(''))) return true;
    // A second given name or a maiden name may be missing, but a list of guesses must not pass.
    const missing = words.filter((word) => !this.claimRun(word)).length;
    if (missing === words.length || missing > 1) return false;
    this.forgiven += missing;
    return true;
  }

  /** For a name that `claimExact` did not find: another spelling, a typing error or an initial. */
  claimNear(name: string): FieldStatus {
    const words = wordsOf(name);
    const index = this.unclaimed.findIndex((known) => words.some((word) => areNear(word, known)));
    if (index < 0) return 'mismatched';
    this.unclaimed.splice(index, 1);
    return 'partial';
  }

  private claimRun(joined: string): boolean {
    for (const start of this.unclaimed.keys()) {
      for (const length of [1, 2, 3]) {
        if (this.unclaimed.slice(start, start + length).join('') !== joined) continue;
        this.unclaimed.splice(start, length);
        return true;
      }
    }
    return false;
  }
}

function areNear(one: string, other: string): boolean {
  return isLike(`${one} ${COMPANION}`, `${other} ${COMPANION}`, 'person');
}

export function isLike(name: string, other: string, type: 'person' | 'company'): boolean {
  const names = [{ text: other, kind: 'primary' as const }];
  return (
    compareNames({ name, type }, { type, names, birthDates: [], countries: [] }).score >=
    MATCH_THRESHOLD
  );
}
