import { ModelFailure } from '../model/language-model.js';
import { findCodes } from './find-codes.js';
import { findNames } from './find-names.js';
import { type Identifier, type IdentifierKind, mergeSpans, type Span, spansOf } from './span.js';

const PLACEHOLDER = /\[[A-Z]+_\d+\]/g;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** A shorter value would be found inside figures and ordinary words. */
const MIN_SOUGHT_LENGTH = 3;

/** Replaces personal identifiers for one exchange with a model, and puts them back afterwards. */
export class Placeholders {
  private readonly values = new Map<string, string>();
  private readonly placeholders = new Map<string, string>();
  private readonly sought: { kind: IdentifierKind; pattern: RegExp }[];

  /** `known` are replaced wherever they appear, whatever they look like. */
  constructor(known: Identifier[] = []) {
    const kinds = new Map(known.map(({ kind, value }) => [value.trim(), kind]));
    this.sought = [...kinds]
      .filter(([value]) => value.length >= MIN_SOUGHT_LENGTH)
      .map(([value, kind]) => ({ kind, pattern: new RegExp(escaped(value), 'gi') }));
  }

  /** The placeholder of a value that is an identifier as a whole. */
  hide(kind: IdentifierKind, value: string): string {
    const placeholder = this.placeholders.get(value) ?? `[${kind}_${this.values.size + 1}]`;
    this.placeholders.set(value, placeholder);
    this.values.set(placeholder, value);
    return placeholder;
  }

  /** For the product's own sentences, whose only names are the known ones. */
  inOwnText(text: string): string {
    return this.replace(text, []);
  }

  /** For text that someone typed, which may name anyone. */
  inTypedText(text: string): string {
    return this.replace(text, findNames(text));
  }

  restore(text: string): string {
    return text.replace(PLACEHOLDER, (placeholder) => {
      const value = this.values.get(placeholder);
      if (value === undefined) throw ModelFailure.unusable('names someone that it was not told of');
      return value;
    });
  }

  private replace(text: string, names: Span[]): string {
    const known = this.sought.flatMap(({ kind, pattern }) => spansOf(kind, text, pattern));
    const spans = [
      // Text that only looks like a placeholder must not come back as someone's details.
      ...spansOf('TEXT', text, PLACEHOLDER),
      ...known.filter((span) => !isInsideAWord(text, span)),
      ...findCodes(text),
      ...names,
    ];
    let replaced = '';
    let position = 0;
    for (const { kind, start, end } of mergeSpans(text, spans)) {
      replaced += text.slice(position, start) + this.hide(kind, text.slice(start, end));
      position = end;
    }
    return replaced + text.slice(position);
  }
}

export function withoutPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, '');
}

function escaped(value: string): string {
  return value.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

function isInsideAWord(text: string, { start, end }: Span): boolean {
  return LETTER_OR_DIGIT.test(text.charAt(start - 1) + text.charAt(end));
}
