import { SaxesParser } from 'saxes';
import { ApiError } from '../../platform/http/api-error.js';
import { MAX_DEPTH } from '../../platform/http/unstorable.js';
import { TEXT_KEY } from './payload.js';

/** Attributes that hold no data. Without its `xsi:nil`, an element is blank like any other. */
const MARKUP_ATTRIBUTE = /^xmlns|:nil$/;

interface OpenElement {
  fields: Map<string, unknown[]>;
  text: string;
}

/**
 * Gives XML the shape of its usual JSON rendering, so that one mapping reads both. Prefixes are
 * dropped, attributes become fields, and a repeated element becomes a list.
 */
export function xmlToJson(xml: string): unknown {
  const document = newElement({});
  const open = [document];
  const current = (): OpenElement => open.at(-1) ?? document;
  const parser = new SaxesParser();
  // The parser's own message may quote the body, so only the place is passed on.
  parser.on('error', () => {
    throw malformed(`Send well-formed XML. See line ${parser.line}, column ${parser.column}.`);
  });
  parser.on('doctype', () => {
    throw malformed('Send XML without a DOCTYPE. DTDs and entities are not read.');
  });
  parser.on('opentag', (tag) => {
    if (open.length > MAX_DEPTH) throw malformed(`Send XML nested at most ${MAX_DEPTH} deep.`);
    open.push(newElement(tag.attributes));
  });
  parser.on('text', (text) => (current().text += text));
  parser.on('cdata', (text) => (current().text += text));
  parser.on('closetag', (tag) => {
    const value = valueOf(current());
    open.pop();
    add(current(), tag.name, value);
  });
  parser.write(xml).close();
  return valueOf(document);
}

function newElement(attributes: Record<string, string>): OpenElement {
  const element: OpenElement = { fields: new Map(), text: '' };
  for (const [name, value] of Object.entries(attributes)) {
    if (!MARKUP_ATTRIBUTE.test(name)) add(element, name, value);
  }
  return element;
}

function add({ fields }: OpenElement, qualifiedName: string, value: unknown): void {
  const name = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
  const values = fields.get(name) ?? [];
  values.push(value);
  fields.set(name, values);
}

function valueOf({ fields, text }: OpenElement): unknown {
  if (fields.size === 0) return text;
  const entries = [...fields].map(([name, all]) => [name, all.length > 1 ? all : all[0]]);
  return Object.fromEntries([...entries, [TEXT_KEY, text]]);
}

function malformed(detail: string): ApiError {
  return new ApiError(400, 'malformed_xml', detail);
}
