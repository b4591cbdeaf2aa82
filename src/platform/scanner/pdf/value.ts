import { type Budget, Uninspectable } from './budget.js';
import { nextToken } from './tokens.js';

/** As much of a dictionary, array or single token as the checks need. */
export interface Value {
  /** Every name in it, at any depth. */
  names: Set<string>;
  /** Its `/First`: in an object stream, where the objects begin. */
  first?: number;
  end: number;
}

const MAX_NAMES = 1_000_000;

export async function readValue(source: string, start: number, budget: Budget): Promise<Value> {
  const value: Value = { names: new Set(), end: start };
  let depth = 0;
  let previous = '';
  for (;;) {
    const { text, end, readTo = end } = nextToken(source, value.end);
    if (budget.spend(readTo - value.end + 1)) await budget.pause();
    value.end = end;
    if (text.startsWith('%')) continue;
    if (text === '<<' || text === '[') depth++;
    if (text === '>>' || text === ']') depth--;
    if (text.startsWith('/')) value.names.add(text);
    if (value.names.size > MAX_NAMES) throw new Uninspectable('PDF too complex to inspect');
    if (previous === '/First' && depth === 1) value.first = Number(text);
    if (depth <= 0 || text === '' || text === 'endobj') return value;
    previous = text;
  }
}

/** Where the data begins, if the value is the dictionary of a stream. */
export async function streamStart(
  source: string,
  value: Value,
  budget: Budget,
): Promise<number | undefined> {
  const keyword = await readValue(source, value.end, budget);
  if (!source.endsWith('stream', keyword.end)) return undefined;
  const lineEnd = /^[ \t]*\r?\n?/.exec(source.slice(keyword.end, keyword.end + 16));
  return keyword.end + (lineEnd?.[0].length ?? 0);
}
