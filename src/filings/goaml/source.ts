import type { Checklist, Place } from './checklist.js';
import { isDay, lengthOf, xmlText } from './values.js';
import type { XmlNode } from './xml.js';

type Origin = Pick<Place, 'section' | 'account' | 'owner'> & { path?: string; of?: string };

/**
 * Entered values, with the place where each is entered. Writing one into the report is also what
 * checks it, so the readiness check and the export cannot disagree.
 */
export class Source<Data extends object> {
  constructor(
    readonly data: Data,
    private readonly origin: Origin,
    readonly checklist: Checklist,
  ) {}

  /** `of` goes before its fields' labels, as in "the signatory's occupation". */
  part<Key extends keyof Data & string>(
    key: Key,
    of = '',
  ): Source<NonNullable<Data[Key]> & object> {
    return this.nested((this.data[key] ?? {}) as NonNullable<Data[Key]> & object, key, of);
  }

  nested<Inner extends object>(data: Inner, path: string, of: string): Source<Inner> {
    const origin = { ...this.origin, path: this.pathOf(path), of: this.labelOf(of) };
    return new Source(data, origin, this.checklist);
  }

  field(key: keyof Data & string, label: string): Entry {
    const { section, account, owner } = this.origin;
    const place = { section, account, owner, field: this.pathOf(key), label: this.labelOf(label) };
    const value = this.data[key] as string | number | boolean | undefined;
    return new Entry(xmlText(String(value ?? '')), place, this.checklist);
  }

  private pathOf(key: string): string {
    return this.origin.path ? `${this.origin.path}.${key}` : key;
  }

  private labelOf(label: string): string {
    return `${this.origin.of ?? ''} ${label}`.trim();
  }
}

/** One value. Each way of writing it gives nothing, and notes the gap, if it is not fit. */
export class Entry {
  constructor(
    readonly value: string,
    private readonly place: Place,
    private readonly checklist: Checklist,
  ) {}

  /** For an optional element. */
  get ifGiven(): Entry | undefined {
    return this.value === '' ? undefined : this;
  }

  or(fallback: Entry): Entry {
    return this.ifGiven ?? fallback;
  }

  text(name: string, maxLength: number): XmlNode | undefined {
    const isShort = lengthOf(this.value) <= maxLength;
    return this.write(name, isShort, `shorten the ${this.place.label} to ${maxLength} characters`);
  }

  code(name: string, list: string): XmlNode | undefined {
    const advice = `${this.value} is not in the regulator's list, so choose another ${this.place.label}`;
    return this.write(name, this.checklist.allows(list, this.value), advice);
  }

  matching(name: string, pattern: RegExp, expected: string): XmlNode | undefined {
    return this.write(
      name,
      pattern.test(this.value),
      `the ${this.place.label} must be ${expected}`,
    );
  }

  /** `latest` is today, for a day that cannot be in the future. */
  day(name: string, latest = '9999-12-31'): XmlNode | undefined {
    const isFit = isDay(this.value) && this.value <= latest;
    const node = this.write(name, isFit, `the ${this.place.label} must be a real day, not ahead`);
    return node && { ...node, content: `${this.value}T00:00:00` };
  }

  refuse(advice: string): undefined {
    this.checklist.add(this.place, advice);
    return undefined;
  }

  private write(name: string, isFit: boolean, advice: string): XmlNode | undefined {
    if (this.value === '') return this.refuse(`enter the ${this.place.label}`);
    return isFit ? { name, content: this.value, place: this.place } : this.refuse(advice);
  }
}
