import type { Type } from '@nestjs/common';
import type { FieldError } from '../../platform/http/api-error.js';
import { type DeclaredField, fieldsOf } from '../../platform/http/input/field.js';
import { TransactionRequest } from '../../transactions/body/transaction.request.js';

export interface ImportField {
  name: string;
  label: string;
  description: string;
  /** No file is read without it. Debit and credit columns stand in for `amount`. */
  required: boolean;
  choices?: string[];
}

const METADATA_FIELD = /^metadata\.(?!__proto__$)[^.]{1,100}$/;

const DESCRIPTIONS: Record<string, string> = {
  id: 'Your own id for the payment. Without one, an id is derived from the row.',
  amount: 'In major units. A sign, brackets, DR or CR make it a debit or a credit.',
  currency: "By default, the one that the amounts name, or else the organization's.",
  channel: 'By default, TRANSFER.',
  timestamp: 'The date, with or without a time.',
  transactionType: 'Whether money left the account (debit) or came in (credit).',
};

/** What statements have and the canonical body does not: name, label and description. */
const STATEMENT_FIELDS: [string, string, string][] = [
  ['debit', 'Debit amount', 'Money out, where it has a column of its own.'],
  ['credit', 'Credit amount', 'Money in, where it has a column of its own.'],
  ['time', 'Time of day', 'Where it is not in the same column as the date.'],
  ['timezone', 'Time zone', "The zone or offset of the row's time."],
  ['account.number', 'Own account number', 'The sender of debits and the receiver of credits.'],
  ['account.name', 'Own account name', 'The holder of the account that the statement is for.'],
  ['account.bankCode', 'Own bank code', 'The bank of the account that the statement is for.'],
  [
    'counterparty.number',
    'Counterparty account',
    'The receiver of a debit, or sender of a credit.',
  ],
  ['counterparty.name', 'Counterparty name', 'Tells counterparties apart if they have no number.'],
  ['counterparty.bankCode', 'Counterparty bank code', 'The bank of the other party.'],
  ['metadata.description', 'Description', 'The narration. Any other metadata.NAME is kept too.'],
];

/** The fields of the canonical body that one cell can hold, by dotted path. */
export const CANONICAL_FIELDS: ReadonlyMap<string, DeclaredField> = new Map(
  leavesOf(TransactionRequest, ''),
);

export const IMPORT_FIELDS: ImportField[] = [
  ...[...CANONICAL_FIELDS].map(([name, { schema }]) => ({
    name,
    label: labelOf(name),
    description: DESCRIPTIONS[name] ?? schema.description ?? `As ${name} in the API.`,
    required: name === 'amount' || name === 'timestamp',
    ...(Array.isArray(schema.enum) && { choices: schema.enum as string[] }),
  })),
  ...STATEMENT_FIELDS.map(([name, label, description]) => ({
    name,
    label,
    description,
    required: false,
  })),
];

const FIELDS_BY_NAME = new Map(IMPORT_FIELDS.map((field) => [field.name, field]));

export function isImportField(name: string): boolean {
  return FIELDS_BY_NAME.has(name) || METADATA_FIELD.test(name);
}

export function choicesOf(name: string): string[] | undefined {
  return FIELDS_BY_NAME.get(name)?.choices;
}

/** What is wrong with mappings whatever the file. */
export function checkMappings(mappings: Record<string, string>, path = 'mappings'): FieldError[] {
  return Object.keys(mappings)
    .filter((name) => !isImportField(name))
    .map((name) => ({
      path: `${path}.${name}`,
      message: 'is not a field of a payment: the keys are fields, such as sender.accountNumber',
    }));
}

function leavesOf(type: Type, prefix: string): [string, DeclaredField][] {
  return [...(fieldsOf(type) ?? [])].flatMap(([name, field]): [string, DeclaredField][] => {
    if (Array.isArray(field.schema.type) || field.schema.type === Object) return [];
    return field.nested ? leavesOf(field.nested, `${prefix}${name}.`) : [[prefix + name, field]];
  });
}

/** `sender.accountNumber` gives `Sender account number`. */
function labelOf(name: string): string {
  const words = name.replace(/\.|(?=[A-Z])/g, ' ').toLowerCase();
  const label = words.replace(/\b(id|ip|bvn|nin|fx|vasp)\b/g, (word) => word.toUpperCase());
  return label.charAt(0).toUpperCase() + label.slice(1);
}
