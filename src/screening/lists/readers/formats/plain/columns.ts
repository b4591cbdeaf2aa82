import { headerKey } from '../../../../../platform/csv/csv-table.js';
import { type ListFile, refusal } from '../../files/list-file.js';
import type { HeaderTest } from '../../files/list-table.js';
import { type Columns, type Field, FIELD_HEADERS, FIELDS } from './fields.js';

const NAME_PARTS: Field[] = ['firstName', 'middleName', 'lastName'];

type Mapping = Record<string, string>;

/** The header is the first row that has a column for names. */
export function headerTest(mapping: Mapping = {}): HeaderTest {
  return (cells) => {
    const columns = findColumns(cells, mapping);
    const nameColumn = columns.name ?? columns.firstName ?? columns.lastName;
    if (nameColumn === undefined) {
      return false;
    }
    // "Person" is also a value of a type column, so among unknown cells it proves no header.
    const isGuessedPerson = !mapping.name && headerKey(cells[nameColumn] ?? '') === 'person';
    return !isGuessedPerson || Object.keys(columns).length > 1;
  };
}

export function resolveColumns(file: ListFile, header: string[], mapping: Mapping = {}): Columns {
  const columns = findColumns(header, mapping);
  for (const [name, title] of Object.entries(mapping)) {
    const field = fieldNamed(name);
    if (!field) {
      throw refusal(file, `--column names no field "${name}". Use one of: ${FIELDS.join(', ')}.`);
    }
    if (columns[field] === undefined) {
      const known = header.join(', ');
      throw refusal(file, `it has no column "${title}". Give --column ${field}= one of: ${known}.`);
    }
  }
  return columns;
}

export function describeColumns(header: string[], columns: Columns): string {
  const used = Object.entries(columns).map(([field, index]) => `${field}=${header[index]}`);
  const unused = header.filter((title, index) => title && !Object.values(columns).includes(index));
  const ignored = unused.length > 0 ? ` Not read: ${unused.join(', ')}.` : '';
  return `Columns read: ${used.join(', ')}.${ignored} Change one with --column field=Header.`;
}

/** Mapped columns come first, and the other fields are guessed among the columns that are left. */
function findColumns(header: string[], mapping: Mapping): Columns {
  const free: (string | undefined)[] = header.map(headerKey);
  const columns: Columns = {};
  const claim = (field: Field, keys: string[]): void => {
    const index = keys.map((key) => free.indexOf(key)).find((found) => found >= 0);
    if (index !== undefined) {
      columns[field] = index;
      free[index] = undefined;
    }
  };
  const unmapped = new Set(FIELDS);
  for (const [name, title] of Object.entries(mapping)) {
    const field = fieldNamed(name);
    if (field) {
      claim(field, [headerKey(title)]);
      unmapped.delete(field);
    }
  }
  if (NAME_PARTS.some((part) => !unmapped.has(part))) {
    unmapped.delete('name');
  }
  // A hint in brackets, as in "Date of birth (dd/mm/yyyy)", is no part of a header's name.
  header.forEach((title, index) => (free[index] &&= headerKey(title.replace(/\(.*\)/, ''))));
  unmapped.forEach((field) => claim(field, FIELD_HEADERS[field].split(' ')));
  return columns;
}

function fieldNamed(name: string): Field | undefined {
  return FIELDS.find((field) => headerKey(field) === headerKey(name));
}
