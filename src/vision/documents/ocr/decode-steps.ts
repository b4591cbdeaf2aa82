import type { Output } from './models.js';
import type { Glyph } from './text-line.js';

/** The chance of each character at one step along a line. The empty one means "nothing new". */
export type Step = Map<string, number>;

/** Gives the character that a symbol of the recogniser stands for, if it is allowed. */
export type Alphabet = (symbol: string) => string | undefined;

const NEGLIGIBLE = 0.0005;
const LOOK_ALIKES = ['Oo0', 'Iil1|'];
/** The model was trained mostly on Chinese, and is far too shy of spaces. */
const SPACE_CHANCE = 0.1;

export const PRINT_ALPHABET: Alphabet = (symbol) => {
  const plain = symbol.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/, "'");
  return /^[ -~]?$/.test(plain) ? plain : undefined;
};

export const MRZ_ALPHABET: Alphabet = (symbol) => {
  if (/^[<＜《〈‹«く≤]$/.test(symbol)) return '<';
  if (symbol === 'l') return 'I';
  const plain = PRINT_ALPHABET(symbol)?.toUpperCase().trim();
  return plain !== undefined && /^[A-Z\d]?$/.test(plain) ? plain : undefined;
};

export function toSteps(output: Output, symbols: string[], alphabet: Alphabet): Step[] {
  const steps: Step[] = [];
  for (let start = 0; start < output.values.length; start += output.columns) {
    const step: Step = new Map();
    for (let column = 0; column < output.columns; column++) {
      const chance = output.values[start + column] ?? 0;
      if (chance < NEGLIGIBLE) continue;
      const char = alphabet(symbols[column] ?? '');
      if (char !== undefined) step.set(char, (step.get(char) ?? 0) + chance);
    }
    steps.push(step);
  }
  return steps;
}

/** A character that lasts several steps is one glyph. Its `x` is counted in steps. */
export function toGlyphs(steps: Step[]): Glyph[] {
  const glyphs: Glyph[] = [];
  let previous = '';
  for (const [index, step] of steps.entries()) {
    const char = likeliest(step);
    const glyph = { char, x: index + 0.5, ...confidences(step, char) };
    const last = glyphs.at(-1);
    if (last && char !== '' && char === previous) {
      last.x += 0.5;
      last.confidence = Math.max(last.confidence, glyph.confidence);
      last.strictConfidence = Math.max(last.strictConfidence, glyph.strictConfidence);
    } else if (char !== '' && !(char === ' ' && last?.char === ' ')) {
      glyphs.push(glyph);
    }
    previous = char;
  }
  return glyphs;
}

function likeliest(step: Step): string {
  const [char = ''] = [...step].sort(([, one], [, other]) => other - one)[0] ?? [];
  return char === '' && (step.get(' ') ?? 0) > SPACE_CHANCE ? ' ' : char;
}

function confidences(step: Step, char: string): Omit<Glyph, 'char' | 'x'> {
  const chanceOf = (chars: string): number =>
    [...new Set(chars)].reduce((sum, each) => sum + (step.get(each) ?? 0), 0);
  const cases = char.toUpperCase() + char.toLowerCase();
  const alike = LOOK_ALIKES.find((group) => group.includes(char)) ?? '';
  return { confidence: chanceOf(cases + alike), strictConfidence: chanceOf(cases) };
}
