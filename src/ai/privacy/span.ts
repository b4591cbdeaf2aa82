export type IdentifierKind =
  | 'NAME'
  | 'ACCOUNT'
  | 'CUSTOMER'
  | 'PHONE'
  | 'EMAIL'
  | 'IP'
  | 'DEVICE'
  | 'WALLET'
  | 'LOCATION'
  | 'DATE'
  | 'NUMBER'
  | 'ID'
  | 'TEXT';

export interface Identifier {
  kind: IdentifierKind;
  value: string;
}

/** Where a text holds an identifier. `end` is exclusive. */
export interface Span {
  kind: IdentifierKind;
  start: number;
  end: number;
}

export function spanOf(kind: IdentifierKind, match: RegExpExecArray): Span {
  return { kind, start: match.index, end: match.index + match[0].length };
}

export function spansOf(kind: IdentifierKind, text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), (match) => spanOf(kind, match));
}

/** In order. Spans that overlap become one, and so do the words of a name. */
export function mergeSpans(text: string, spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of [...spans].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    const continuesName =
      last?.kind === 'NAME' && span.kind === 'NAME' && text.slice(last.end, span.start) === ' ';
    if (last && (span.start < last.end || continuesName)) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
