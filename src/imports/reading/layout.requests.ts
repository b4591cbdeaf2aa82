import iconv from 'iconv-lite';
import { numberIn, OPTIONAL, textThat } from '../../platform/http/input/field-types.js';
import { Field, type FieldType } from '../../platform/http/input/field.js';

const DELIMITER_NAMES = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
]);
/** iconv-lite knows these too, but they are not ways to save text. */
const NOT_TEXT = /base64|hex|binary|internal|utf\W*7/i;

/** A form sends a field that was left empty as an empty string, which is no hint. */
function hint(type: FieldType, read: (text: string) => unknown): FieldType {
  return {
    schema: type.schema,
    normalize: (value) => {
      if (typeof value !== 'string') return value;
      return value === '' ? undefined : read(value);
    },
    problem: (value) => (value === undefined ? undefined : type.problem(value)),
  };
}

const delimiter = hint(
  textThat('one punctuation mark, or "tab"', (text) => /^[^\p{L}\p{N}"\r\n]$/u.test(text)),
  (text) => DELIMITER_NAMES.get(text.toLowerCase()) ?? text,
);
const encoding = hint(
  textThat(
    'the name of an encoding, such as utf-8 or windows-1250',
    (text) => iconv.encodingExists(text) && !NOT_TEXT.test(text),
  ),
  (text) => text.trim().toLowerCase(),
);
const headerLine = hint(numberIn('integer', { min: 0 }), Number);

/** Each overrules what would be worked out from the file. */
export class LayoutHints {
  @Field(delimiter, { ...OPTIONAL, example: ';' }) delimiter?: string;
  @Field(encoding, { ...OPTIONAL, example: 'windows-1250' }) encoding?: string;
  @Field(headerLine, { ...OPTIONAL, description: 'Counted from 1. 0 if there is no header.' })
  headerLine?: number;
}
