import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { ApiError } from '../../platform/http/api-error.js';
import { clip } from '../../platform/text/clip.js';
import type { CodeChoice, CodeLists } from '../goaml/checklist.js';

const MAX_LABEL_LENGTH = 200;
const MAX_DEPTH = 100;
const OTHER_FILES = ['import', 'include', 'redefine', 'override'];
const DECLARATION = /^\s*<\?xml\s[^>]*\?>/;

export interface Schema {
  /** Without its XML declaration, whose encoding no longer holds. */
  text: string;
  codeLists: CodeLists;
}

export function readSchema(bytes: Buffer): Schema {
  const text = decode(bytes).replace(DECLARATION, '');
  const outline = new Outline();
  const parser = new SaxesParser();
  parser.on('error', () => {
    throw unusable(`is not well-formed XML (line ${parser.line}). Upload the .xsd file itself`);
  });
  parser.on('doctype', () => {
    throw unusable('has a DOCTYPE, which is not read');
  });
  parser.on('opentag', (tag) => outline.open(tag));
  parser.on('closetag', () => outline.close());
  parser.on('comment', (comment) => outline.describe(comment));
  parser.on('text', (words) => outline.describe(words));
  parser.write(text).close();
  if (!outline.hasReport) throw unusable('is not a goAML schema: it declares no <report> element');
  return { text, codeLists: Object.fromEntries(outline.lists) };
}

export function unusable(reason: string): ApiError {
  return ApiError.invalidField('file', reason);
}

function decode(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 200);
  if (/^(\xff\xfe|\xfe\xff|<\0|\0<)/.test(start)) return iconv.decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf-8');
  const declared = /encoding=["']([\w-]+)/.exec(start)?.[1] ?? '';
  const isCodePage = !/^utf/i.test(declared) && iconv.encodingExists(declared);
  return iconv.decode(bytes, isCodePage ? declared : 'windows-1252');
}

/** Follows the parser, and keeps the choices of each named type. */
class Outline {
  readonly lists = new Map<string, CodeChoice[]>();
  hasReport = false;
  private readonly path: string[] = [];
  private typeName: string | undefined;
  private choice: CodeChoice | undefined;

  open({ name: qualifiedName, attributes }: SaxesTagPlain): void {
    const name = qualifiedName.slice(qualifiedName.indexOf(':') + 1);
    if (this.path.push(name) > MAX_DEPTH) throw unusable(`is nested more than ${MAX_DEPTH} deep`);
    if (this.path[0] !== 'schema') throw unusable('is XML, but not a schema. Upload the .xsd file');
    if (this.path.length === 2) this.openDeclaration(name, attributes.name);
    if (name === 'enumeration' && this.typeName !== undefined) {
      this.choice = { code: attributes.value ?? '', label: null };
      const choices = this.lists.get(this.typeName) ?? [];
      choices.push(this.choice);
      this.lists.set(this.typeName, choices);
    }
  }

  close(): void {
    if (this.path.pop() === 'enumeration') this.choice = undefined;
  }

  /** Regulators put a code's meaning in a comment or in its documentation. */
  describe(words: string): void {
    const label = words.replace(/\s+/g, ' ').trim();
    if (this.choice && label) this.choice.label ??= clip(label, MAX_LABEL_LENGTH);
  }

  private openDeclaration(kind: string, name: string | undefined): void {
    if (OTHER_FILES.includes(kind)) throw unusable(`must be one file, but has an xs:${kind}`);
    this.hasReport ||= kind === 'element' && name === 'report';
    this.typeName = kind === 'simpleType' ? name : undefined;
  }
}
