import { isIP } from 'node:net';
import { ruleField } from '../../rules/engine/custom/rule-fields.js';
import { type IdentifierKind, type Span, spanOf, spansOf } from './span.js';

const TOKEN = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_@.:+%-]*[\p{L}\p{M}\p{N}])?/gu;
/** Ten digits or more, however they are spaced. */
const SPACED_NUMBER = /(?<![\d,.])\+?\d(?:[ ()-]{0,2}\d){9,}/g;
const COORDINATE = /^\d{1,3}\.\d{4,}$/;
const DIGITS = /^\d+(\.\d+)?$/;
const TIME = /^\d\d?:\d\d(:\d\d)?([ap]m)?$/i;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
/** Any date may be someone's birthday. */
const DATE = new RegExp(
  String.raw`\b(?:\d{4}[/-]\d\d?[/-]\d\d?|\d\d?[/-]\d\d?[/-]\d{2,4}|(?:${DAY} ${MONTH}|${MONTH} ${DAY}),? \d{4})\b`,
  'gi',
);
const QUANTITY =
  /^(?:ngn|n|usd)?\d{1,9}(?:\.\d+)?(?:-?(?:[kmbhdsx]|[mb]n|[ap]m|st|nd|rd|th|(?:sec|min|hr|second|minute|hour|day|week)s?))?$/i;
const BEFORE_AN_AMOUNT =
  /(?:[₦$£€]|[<>]=?|amount ?(?:==?|is|of)|\b(?:(?:payment|transfer)s? of|NGN|USD|GBP|EUR|over|above|under|below|than|least|most|between|exceed(?:s|ing)|total(?:l?ing)?(?: of)?)) ?$/i;
const AFTER_AN_AMOUNT = /^ ?(?:naira|NGN|dollars|USD|or more|or less)\b/i;
const CURRENCY_CODE = /^(?:ngn|usd)/i;
const CONTEXT_LENGTH = 16;
/** Shorter numbers are counts, scores and years. */
export const MIN_IDENTIFYING_DIGITS = 5;

/** Identifiers that their shape gives away: addresses, dates, long numbers, and codes with digits. */
export function findCodes(text: string): Span[] {
  const tokens = [...text.matchAll(TOKEN)].flatMap((token) => {
    const kind = kindOf(token, text);
    return kind ? [spanOf(kind, token)] : [];
  });
  return [...spansOf('DATE', text, DATE), ...tokens, ...spansOf('NUMBER', text, SPACED_NUMBER)];
}

function kindOf(match: RegExpExecArray, text: string): IdentifierKind | undefined {
  const [token] = match;
  if (token.includes('@')) return 'EMAIL';
  if (isIP(token)) return 'IP';
  if (!/\d/.test(token) || TIME.test(token) || ruleField(token)) return undefined;
  if (COORDINATE.test(token)) return 'LOCATION';
  const kind = DIGITS.test(token) ? 'NUMBER' : 'ID';
  if (kind === 'ID' && !QUANTITY.test(token)) return kind;
  // N12345678 is naira or a passport's number, and only the words around it can tell.
  const [whole = ''] = /\d+/.exec(token) ?? [];
  return whole.length < MIN_IDENTIFYING_DIGITS || isAmount(match, text) ? undefined : kind;
}

function isAmount({ 0: token, index }: RegExpExecArray, text: string): boolean {
  const end = index + token.length;
  return (
    CURRENCY_CODE.test(token) ||
    BEFORE_AN_AMOUNT.test(text.slice(Math.max(0, index - CONTEXT_LENGTH), index)) ||
    AFTER_AN_AMOUNT.test(text.slice(end, end + CONTEXT_LENGTH))
  );
}
