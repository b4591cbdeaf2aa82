import { headerKey } from '../../../../../platform/csv/csv-table.js';
import { type ListFile, refusal } from '../../files/list-file.js';
import type { HeaderTest } from '../../files/list-table.js';
import { type Columns, type Field, FIELD_HEADERS, FIELDS } from './fields.js';

const NAME_PARTS: Field[] = ['firstName', 'middleName', 'lastName'];

const NUMBERED_ALIAS = /^(alias(es|name)?|aka)\d+$/;

type Mapping = Record<string, string>;

/** The header is the first row that has a column for names. */
export function headerTest(mapping: Mapping = {}): HeaderTest {
  return (cells) => {
    const columns = findColumns(cells, mapping);
    const nameColumn = nameColumnOf(columns);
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

/** The columns such as "Alias 2" that no field has taken. */
export function numberedAliasColumns(header: string[], columns: Columns): number[] {
  const taken = Object.values(columns);
  return header.flatMap((title, index) =>
    NUMBERED_ALIAS.test(headerKey(title)) && !taken.includes(index) ? [index] : [],
  );
}

/** Tables pasted together from several pages repeat their header, not always to the letter. */
export function repeatsHeader(cells: string[], header: string[], columns: Columns): boolean {
  const isTitle = (index: number): boolean =>
    headerKey(cells[index] ?? '') === headerKey(header[index] ?? '');
  if (!isTitle(nameColumnOf(columns) ?? 0)) {
    return false;
  }
  const filled = [...cells.keys()].filter((index) => cells[index] !== '');
  return filled.filter(isTitle).length > filled.length / 2;
}

export function describeColumns(header: string[], columns: Columns): string {
  const aliases = numberedAliasColumns(header, columns).map((index) => ['aliases', index] as const);
  const read = [...Object.entries(columns), ...aliases];
  const used = read.map(([field, index]) => `${field}=${header[index]}`);
  const unused = header.filter((title, index) => title && !read.some(([, at]) => at === index));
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
  header.forEach((title, index) => (free[index] &&= headerKey(withoutHint(title))));
  unmapped.forEach((field) => claim(field, FIELD_HEADERS[field].split(' ')));
  return columns;
}

function nameColumnOf(columns: Columns): number | undefined {
  return columns.name ?? columns.firstName ?? columns.lastName;
}

function fieldNamed(name: string): Field | undefined {
  return FIELDS.find((field) => headerKey(field) === headerKey(name));
}

/**
 * A hint in brackets, as in "Date of birth (dd/mm/yyyy)", is no part of a header's name. A pattern
 * would take quadratic time over a cell of brackets that never close.
 */
function withoutHint(title: string): string {
  const [start, end] = [title.indexOf('('), title.lastIndexOf(')')];
  return start >= 0 && end > start ? title.slice(0, start) + title.slice(end + 1) : title;
}
