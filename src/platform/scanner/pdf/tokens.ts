export interface Token {
  /** A name keeps its slash, and has its escapes undone. A string is only `(`. */
  text: string;
  end: number;
  /** How far the source was read to find the end, where that is beyond it. */
  readTo?: number;
}

const SPACE = String.raw`\0\t\n\f\r `;
const WORD_CHARACTER = String.raw`[^${SPACE}()<>[\]{}/%]`;
const TOKEN = new RegExp(
  [
    '<<|>>',
    '<[^<>]*>?', // a hex string, perhaps never closed
    String.raw`%[^\r\n]*`, // a comment
    `/${WORD_CHARACTER}*`, // a name
    `${WORD_CHARACTER}+`, // a number or keyword
    `[^${SPACE}]`,
  ].join('|'),
  'g',
);
/** The format's own limit is 127 bytes, each of which may be escaped. */
const MAX_NAME_LENGTH = 400;

/** The first token at or after a position. At the end of the source its text is empty. */
export function nextToken(source: string, position: number): Token {
  TOKEN.lastIndex = position;
  const text = TOKEN.exec(source)?.[0];
  if (text === undefined) return { text: '', end: Math.max(position, source.length) };
  const end = TOKEN.lastIndex;
  if (text === '(') return { text, end: endOfString(source, end) };
  if (isUnclosedHex(text)) return { text: '<', end: end - text.length + 1, readTo: end };
  return { text: text.startsWith('/') ? unescapeName(text) : text, end };
}

function isUnclosedHex(text: string): boolean {
  return text.startsWith('<') && text !== '<<' && !text.endsWith('>');
}

function endOfString(source: string, start: number): number {
  let depth = 1;
  let position = start;
  while (depth > 0 && position < source.length) {
    const character = source[position++];
    if (character === '\\') position++;
    else if (character === '(') depth++;
    else if (character === ')') depth--;
  }
  return position;
}

function unescapeName(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/#([0-9a-f]{2})/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
