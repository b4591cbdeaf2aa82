import { ApiError } from '../../platform/http/api-error.js';
import { isRecord } from '../../platform/http/input/field.js';

/** Where an XML element that has attributes keeps its text. */
export const TEXT_KEY = '#text';

/**
 * A part of what a source sent. Paths are dotted and match in any case. Null and blank values count
 * as absent. A refusal names the field and never quotes it, since it could be a card number.
 */
export class Payload {
  private keysByLowerCase: Map<string, string> | undefined;

  constructor(
    private readonly value: unknown,
    private readonly path = '',
  ) {}

  get isPresent(): boolean {
    const { value } = this;
    return typeof value === 'string' ? value.trim() !== '' : value !== undefined && value !== null;
  }

  get keys(): string[] {
    return isRecord(this.value) ? Object.keys(this.value) : [];
  }

  /** The first of the paths that is present, else the first. */
  at(path: string, ...others: string[]): Payload {
    const candidates = [path, ...others].map((one) => this.descend(one));
    return candidates.find((candidate) => candidate.isPresent) ?? this.descend(path);
  }

  /** Sources send one item bare, and several in a list. */
  items(): Payload[] {
    if (!Array.isArray(this.value)) return this.isPresent ? [this] : [];
    return this.value.map((item, index) => new Payload(item, `${this.path}.${index}`));
  }

  text(path: string, ...others: string[]): string | undefined {
    return this.at(path, ...others).asText();
  }

  required(path: string, ...others: string[]): string {
    return this.at(path, ...others).asRequiredText();
  }

  asText(): string | undefined {
    const value = isRecord(this.value) ? (this.value[TEXT_KEY] ?? this.value) : this.value;
    if (typeof value === 'string') return value.trim() || undefined;
    if (value === undefined || value === null) return undefined;
    if (typeof value !== 'number') throw this.invalid('must be one text or number');
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      throw this.invalid('must be sent as text, since a JSON number this long loses digits');
    }
    return String(value);
  }

  asRequiredText(): string {
    const text = this.asText();
    if (text === undefined) throw this.invalid('is required');
    return text;
  }

  invalid(message: string): ApiError {
    return ApiError.invalidField(this.path || 'body', message);
  }

  child(name: string): Payload {
    // Indexed once, since a header is read again for each payment of its message.
    this.keysByLowerCase ??= new Map(this.keys.reverse().map((key) => [key.toLowerCase(), key]));
    const key = this.keysByLowerCase.get(name.toLowerCase());
    const value = isRecord(this.value) && key !== undefined ? this.value[key] : undefined;
    return new Payload(value, this.path ? `${this.path}.${name}` : name);
  }

  /** The nearest part that has the field, under any envelopes. */
  holderOf(name: string): Payload | undefined {
    const queue: Payload[] = [this];
    for (const part of queue) {
      if (!isRecord(part.value)) continue;
      if (part.child(name).isPresent) return part;
      for (const [key, value] of Object.entries(part.value)) {
        queue.push(new Payload(value, part.path ? `${part.path}.${key}` : key));
      }
    }
    return undefined;
  }

  private descend(path: string): Payload {
    return path.split('.').reduce<Payload>((part, name) => part.child(name), this);
  }
}
