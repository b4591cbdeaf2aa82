import { distancesToPrefixes } from '../edit-distance.js';
import { type LabelKind, type Phrase, PHRASES } from './labels.js';

export interface LabelSpan {
  kind: LabelKind;
  start: number;
  end: number;
}

/** A label may have one misread letter for every so many. */
const LETTERS_PER_ERROR = 7;
/** A misread letter counts against a match as much as this many right ones count for it. */
const ERROR_COST = 2;

/** What may follow a label's wording and still belong to it: a plural, a hint, punctuation. */
const TRAILER = /^[\s.'#]*(\([^)]*\)|\))?[\s.]*/;
/** A translation, up to a colon, or else up to what can only be a value. */
const TRANSLATION = /^\/[^:\d]*(?=:)|^\/\s*\S*(\s+[a-z][^\s\d]*)*/;
const UPPER_CASE_TRANSLATION = /^\/[^:]*?(?=:|\s\S*\d\d|$)/;

/** The labels in a line of text, from the left, each with its translation and punctuation. */
export function findLabels(text: string): LabelSpan[] {
  const spans: LabelSpan[] = [];
  let at = 0;
  while (at < text.length) {
    const span = /[a-z]/i.test(text.charAt(at)) && isBreak(text, at) && bestLabelAt(text, at);
    if (span) spans.push({ ...span, end: endOfLabel(text, span) });
    at = span ? endOfLabel(text, span) : at + 1;
  }
  return spans;
}

/** Between two words, even where the space was lost. */
function isBreak(text: string, at: number): boolean {
  const pair = text.charAt(at - 1) + text.charAt(at);
  return !/^[a-z]{2}$/i.test(pair) || /[a-z][A-Z]/.test(pair);
}

function bestLabelAt(text: string, start: number): LabelSpan | undefined {
  const found = [...text.slice(start).matchAll(/[a-z\d]/gi)];
  const letters = found.map(([char]) => (char === '0' ? 'O' : char.toUpperCase())).join('');
  let best: LabelSpan | undefined;
  let bestScore = 0;
  for (const phrase of PHRASES) {
    for (const { length, score } of fitsOf(phrase, letters)) {
      const end = start + (found[length - 1]?.index ?? 0) + 1;
      if (score <= bestScore || !isBreak(text, end) || isInsideNumber(text, start, end)) continue;
      best = { kind: phrase.kind, start, end };
      bestScore = score;
    }
  }
  return best;
}

/** Each length of the start of `letters` that is near enough to the phrase. */
function fitsOf(phrase: Phrase, letters: string): { length: number; score: number }[] {
  const size = phrase.letters.length;
  const allowed = Math.floor(size / LETTERS_PER_ERROR);
  const start = letters.slice(0, size + allowed);
  // Counting missing letters rules out most phrases far more cheaply than aligning them.
  const missing = [...phrase.letters].filter((letter) => !start.includes(letter)).length;
  if (missing > allowed || start.length < size - allowed) return [];
  return distancesToPrefixes(phrase.letters, start).flatMap((errors, length) =>
    errors > allowed ? [] : [{ length, score: size - ERROR_COST * errors }],
  );
}

/** A licence number may well start with DOB or EXP, or hold NO. */
function isInsideNumber(text: string, start: number, end: number): boolean {
  const isShort = end - start <= 3;
  const touchesDigit = /\d/.test(text.slice(Math.max(0, start - 1), end));
  return (
    isShort &&
    ((touchesDigit && /\d/.test(text.charAt(end))) || /^\d{5}[A-Z]/.test(text.slice(end)))
  );
}

function endOfLabel(text: string, span: LabelSpan): number {
  const isUpperCase = !/[a-z]{2}/.test(text.slice(span.start, span.end));
  const parts = [TRAILER, isUpperCase ? UPPER_CASE_TRANSLATION : TRANSLATION, /^[\s:;.=-]*/];
  return parts.reduce((end, part) => end + (part.exec(text.slice(end))?.[0].length ?? 0), span.end);
}
