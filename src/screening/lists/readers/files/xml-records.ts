import { SaxesParser } from 'saxes';
import { CUT_SHORT, type ListFile, type Progress, readText, refusal } from './list-file.js';
import { XmlElement } from './xml-element.js';

const MAX_RECORD_CHARACTERS = 16 * 1024 * 1024;
const FIRST_TAG = /<(?:[\w.-]+:)?([A-Za-z_][\w.-]*)/;

/** The name of the root element, if the file is XML. */
export function xmlRootOf(file: ListFile): string | undefined {
  if (!file.head.trimStart().startsWith('<')) {
    return undefined;
  }
  return FIRST_TAG.exec(file.head.replace(/<!--.*?-->/gs, ''))?.[1];
}

/** Yields the root element without its children, then each element that has one of the names. */
export async function* readXmlRecords(
  file: ListFile,
  names: string[],
  progress: Progress,
): AsyncGenerator<XmlElement> {
  const records: XmlElement[] = [];
  const parser = collectingParser(names, records);
  parser.on('error', (error) => {
    throw refusal(file, `its XML is not well formed (${error.message}), ${CUT_SHORT}`);
  });
  // No publisher uses one, and its entities could name files or expand without bound.
  parser.on('doctype', () => {
    throw refusal(file, "it has a DOCTYPE, which no list has. Use the publisher's own file.");
  });
  let charactersSinceRecord = 0;
  for await (const text of readText(file, progress)) {
    parser.write(text);
    charactersSinceRecord = records.length > 0 ? 0 : charactersSinceRecord + text.length;
    if (charactersSinceRecord > MAX_RECORD_CHARACTERS) {
      throw refusal(file, "it holds an entry too large for a list. Use the publisher's own file.");
    }
    yield* records.splice(0);
  }
  parser.close();
}

function collectingParser(names: string[], records: XmlElement[]): SaxesParser {
  const parser = new SaxesParser();
  const unclosed: XmlElement[] = [];
  let isRoot = true;
  parser.on('opentag', (tag) => {
    const element = new XmlElement(tag.name.slice(tag.name.indexOf(':') + 1), tag.attributes);
    if (isRoot) {
      records.push(element);
      isRoot = false;
    } else if (unclosed.length > 0 || names.includes(element.name)) {
      unclosed.at(-1)?.children.push(element);
      unclosed.push(element);
    }
  });
  parser.on('closetag', () => {
    const element = unclosed.pop();
    if (element && unclosed.length === 0) {
      records.push(element);
    }
  });
  const addText = (text: string): void => {
    const element = unclosed.at(-1);
    if (element) {
      element.content += text;
    }
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  return parser;
}
