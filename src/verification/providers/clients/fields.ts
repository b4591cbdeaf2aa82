import { isRecord } from '../../../platform/http/input/field.js';
import { parseRegistryDate } from './registry-dates.js';

const PLACEHOLDER = /^(n\/a|null|[-*]*)$/i;

/**
 * One object of a provider's answer. Keys are compared without case or punctuation, so
 * `first_name` also finds `firstName` and `First_Name:`. Of several names, the first that has a
 * value wins. Anything that is not an object has no fields.
 */
export class Fields {
  private readonly entries: [key: string, value: unknown][];

  constructor(source: unknown) {
    const entries = isRecord(source) ? Object.entries(source) : [];
    this.entries = entries.map(([key, value]) => [plainKey(key), value]);
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  texts(...names: string[]): string[] {
    return this.values(names)
      .filter((value) => typeof value === 'string' || typeof value === 'number')
      .map((value) => plainText(String(value)))
      .filter((text) => !PLACEHOLDER.test(text));
  }

  text(...names: string[]): string | undefined {
    return this.texts(...names)[0];
  }

  date(...names: string[]): string | undefined {
    return this.texts(...names)
      .map(parseRegistryDate)
      .find((date) => date !== undefined);
  }

  flag(name: string): boolean | undefined {
    const value = this.values([name]).find((value) => typeof value === 'boolean');
    const text = value?.toString() ?? this.text(name) ?? '';
    if (/^(true|yes|1)$/i.test(text)) return true;
    return /^(false|no|0)$/i.test(text) ? false : undefined;
  }

  /** The objects under a name, whether it holds one or an array of them. */
  list(...names: string[]): Fields[] {
    for (const value of this.values(names)) {
      const items = [value].flat().map((item) => new Fields(item));
      const filled = items.filter((item) => !item.isEmpty);
      if (filled.length > 0) return filled;
    }
    return [];
  }

  /** Undefined when there are several, since any choice would be a guess. */
  one(...names: string[]): Fields | undefined {
    const items = this.list(...names);
    return items.length === 1 ? items[0] : undefined;
  }

  private values(names: string[]): unknown[] {
    return names
      .map(plainKey)
      .flatMap((name) => this.entries.filter(([key]) => key === name))
      .map(([, value]) => value);
  }
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** Control characters and half characters go too: the database cannot store all of them. */
function plainText(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
}
