/**
 * A piece of JavaScript, built like a parameterised SQL statement. Its text comes only from the
 * template literals of this codebase. Whatever is put into one is bound as a value, so nothing
 * that a rule's author wrote is ever parsed.
 */
class Code {
  constructor(
    readonly texts: readonly string[],
    readonly values: readonly unknown[],
    readonly shared?: 'upFront' | 'whenReached',
  ) {}
}

export type { Code };

export function code(texts: TemplateStringsArray, ...values: unknown[]): Code {
  return new Code(texts, values);
}

/** An expression that is worked out when first reached, and shared with all that equal it. */
export function once({ texts, values }: Code): Code {
  return new Code(texts, values, 'whenReached');
}

/**
 * As `once`, but worked out before all else, so it must have no effect and never throw. Reads that
 * stand together wait for memory together.
 */
export function upFront({ texts, values }: Code): Code {
  return new Code(texts, values, 'upFront');
}

export function joined(pieces: readonly Code[], separator: Code): Code {
  const values = pieces.flatMap((piece, index) => (index === 0 ? [piece] : [separator, piece]));
  return new Code(Array<string>(values.length + 1).fill(''), values);
}

export function toFunction(parameters: Code, body: Code): unknown {
  const writer = new Writer();
  const [head, statements] = [writer.write(parameters), writer.write(body)];
  // V8 treats a `const` as a known value, and so can inline the functions among them.
  const constants = [...writer.constants.values()].map((name, at) => `const ${name} = of[${at}];`);
  const variables = [...writer.variables.values()].map((name) => `let ${name};`);
  const reads = [...writer.reads].map(([source, name]) => `const ${name} = ${source};`);
  const lines = [...constants, `return (${head}) => {`, ...variables, ...reads, statements, '};'];
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- `Code` holds no outside text.
  const bind = new Function('of', `'use strict';\n${lines.join('\n')}`);
  return (bind as (values: unknown[]) => unknown)([...writer.constants.keys()]);
}

/** Turns code into text, and names each bound value and each shared expression. */
class Writer {
  readonly constants = new Map<unknown, string>();
  readonly variables = new Map<string, string>();
  readonly reads = new Map<string, string>();

  write({ texts, values, shared }: Code): string {
    const fillings = values.map((value) =>
      value instanceof Code ? this.write(value) : nameOf(value, this.constants, 'constant'),
    );
    const source = texts.map((text, index) => text + (fillings[index] ?? '')).join('');
    if (shared === 'upFront') return nameOf(source, this.reads, 'read');
    return shared ? `(${nameOf(source, this.variables, 'shared')} ??= (${source}))` : source;
  }
}

function nameOf<T>(thing: T, names: Map<T, string>, prefix: string): string {
  const name = names.get(thing) ?? `${prefix}${names.size}`;
  names.set(thing, name);
  return name;
}
