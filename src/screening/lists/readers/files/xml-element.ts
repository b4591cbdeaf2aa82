import { cleanText } from '../parties/text.js';

/** A small part of an XML document. Paths are names without prefixes, joined by `/`. */
export class XmlElement {
  readonly children: XmlElement[] = [];
  content = '';

  constructor(
    readonly name: string,
    private readonly attributes: Record<string, string>,
  ) {}

  attribute(name: string): string {
    return this.attributes[name] ?? '';
  }

  all(path: string): XmlElement[] {
    let found: XmlElement[] = [this];
    for (const name of path.split('/')) {
      found = found.flatMap((element) => element.children.filter((child) => child.name === name));
    }
    return found;
  }

  first(path: string): XmlElement | undefined {
    return this.all(path)[0];
  }

  /** The text at a path, or else this element's own. It is empty where there is none. */
  text(path?: string): string {
    const element = path === undefined ? this : this.first(path);
    return cleanText(element?.content ?? '');
  }

  texts(path: string): string[] {
    return this.all(path).map((element) => element.text());
  }
}
