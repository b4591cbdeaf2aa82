/** One way in which two words can stand for each other. */
export interface Likeness {
  how: string;
  /** What it leaves unsure, in the unit of a word's weight. */
  doubt: number;
  /** The share of the word's weight that still counts for the match. */
  credit: number;
}

export const LIKENESS = {
  same: { how: 'the same', doubt: 0, credit: 1 },
  legalForm: { how: 'an equivalent legal form', doubt: 0.01, credit: 1 },
  spacing: { how: 'the same but for spaces', doubt: 0.02, credit: 1 },
  sound: { how: 'another spelling of the same sound', doubt: 0.04, credit: 1 },
  family: { how: 'a known variant', doubt: 0.05, credit: 1 },
  consonants: { how: 'the same consonants in another script', doubt: 0.08, credit: 1 },
  swap: { how: 'two letters swapped', doubt: 0.12, credit: 1 },
  nickname: { how: 'a short form of the name', doubt: 0.14, credit: 1 },
  typo: { how: 'one letter apart', doubt: 0.17, credit: 1 },
  nearSound: { how: 'close in sound', doubt: 0.22, credit: 0.9 },
  abbreviation: { how: 'cut short', doubt: 0.22, credit: 0.7 },
  initial: { how: 'an initial', doubt: 0.22, credit: 1 },
  shortTypo: { how: 'one letter apart in a short word', doubt: 0.24, credit: 0.9 },
  otherName: { how: 'one letter apart, but a common word of its own', doubt: 0.3, credit: 0.7 },
  twoTypos: { how: 'two letters apart', doubt: 0.36, credit: 0.8 },
  otherNumber: { how: 'a different number', doubt: 0.38, credit: 0 },
} satisfies Record<string, Likeness>;
