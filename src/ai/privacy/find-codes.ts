import { isIP } from 'node:net';
import { ruleField } from '../../rules/engine/custom/rule-fields.js';
import { type IdentifierKind, type Span, spanOf, spansOf } from './span.js';

const TOKEN = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_@.:+%-]*[\p{L}\p{M}\p{N}])?/gu;
/** Ten digits or more, however they are spaced. */
const SPACED_NUMBER = /(?<![\d,.])\+?\d(?:[ ()-]{0,2}\d){9,}/g;
const COORDINATE = /^\d{1,3}\.\d{4,}$/;
const DIGITS = /^\d+(\.\d+)?$/;
const DATE_OR_TIME = /^(\d{4}-\d\d-\d\d|\d\d?:\d\d(:\d\d)?([ap]m)?)$/i;
const QUANTITY =
  /^(?:ngn|n|usd)?\d{1,9}(?:\.\d+)?(?:-?(?:[kmbhdsx]|[mb]n|[ap]m|st|nd|rd|th|(?:sec|min|hr|second|minute|hour|day|week)s?))?$/i;
const BEFORE_AN_AMOUNT =
  /(?:[₦$£€<>=]|\b(?:NGN|USD|GBP|EUR|over|above|under|below|than|least|most|between|exceed(?:s|ing)|total(?:l?ing)?(?: of)?)) ?$/i;
const AFTER_AN_AMOUNT = /^ ?(?:naira|NGN|dollars|USD|or more|or less)\b/i;
const CONTEXT_LENGTH = 16;
/** Shorter numbers are counts, scores and years. */
const MIN_IDENTIFYING_DIGITS = 5;

/** Identifiers that their shape gives away: addresses, long numbers, and codes with digits. */
export function findCodes(text: string): Span[] {
  const tokens = [...text.matchAll(TOKEN)].flatMap((token) => {
    const kind = kindOf(token, text);
    return kind ? [spanOf(kind, token)] : [];
  });
  return [...tokens, ...spansOf('NUMBER', text, SPACED_NUMBER)];
}

function kindOf(match: RegExpExecArray, text: string): IdentifierKind | undefined {
  const [token] = match;
  if (token.includes('@')) return 'EMAIL';
  if (isIP(token)) return 'IP';
  if (!/\d/.test(token) || DATE_OR_TIME.test(token) || ruleField(token)) return undefined;
  if (COORDINATE.test(token)) return 'LOCATION';
  if (!DIGITS.test(token)) return QUANTITY.test(token) ? undefined : 'ID';
  const [whole = ''] = token.split('.');
  return whole.length < MIN_IDENTIFYING_DIGITS || isAmount(match, text) ? undefined : 'NUMBER';
}

function isAmount({ 0: token, index }: RegExpExecArray, text: string): boolean {
  const end = index + token.length;
  return (
    BEFORE_AN_AMOUNT.test(text.slice(Math.max(0, index - CONTEXT_LENGTH), index)) ||
    AFTER_AN_AMOUNT.test(text.slice(end, end + CONTEXT_LENGTH))
  );
}
