import { CANONICAL_FIELDS, choicesOf, isImportField } from '../fields.js';
import type { FileLayout } from '../layout/file-layout.js';
import type { Columns } from '../reading-plan.js';
import { fieldReader } from '../rows/field-reader.js';
import { isStatementField } from '../rows/parties.js';
import type { ReadingSettings } from '../settings.requests.js';
import { Unreadable } from '../values/cells.js';
import { choiceReader } from '../values/choices.js';
import { readZone, splitTime } from '../values/times.js';
import type { Findings } from './findings.js';

type Defaults = Record<string, string>;

const OWN_TO_EACH_ROW = ['id', 'timestamp', 'amount', 'debit', 'credit'];
const PARTY_FIELD = /^(sender|receiver|account)\.(name|number|accountNumber)$/;

/** The defaults that are not blank, each in its canonical spelling. */
export function checkDefaults(given: Defaults, findings: Findings): Defaults {
  const defaults: Defaults = {};
  for (const [field, written] of Object.entries(given)) {
    const text = written.trim();
    if (text === '' || !isImportField(field)) continue;
    const value = fieldReader(field, { decimalSeparator: '.', valueMappings: {} })(text);
    const problem = value instanceof Unreadable ? value.problem : problemWith(field, value);
    if (problem) findings.ask(`defaults.${field}`, problem);
    else defaults[field] = typeof value === 'string' ? value : text;
  }
  return defaults;
}

function problemWith(field: string, value: unknown): string | undefined {
  if (OWN_TO_EACH_ROW.includes(field)) return 'cannot have a default: map its column';
  if (field === 'time' && !splitTime(String(value))) return 'must be a time, such as 09:30';
  if (field === 'timezone' && readZone(String(value)) === undefined) return 'must be a time zone';
  return CANONICAL_FIELDS.get(field)?.problem(value);
}

export function checkValueMappings(
  { valueMappings = {} }: ReadingSettings,
  findings: Findings,
): Record<string, Defaults> {
  const checked: Record<string, Defaults> = {};
  for (const [field, meanings] of Object.entries(valueMappings)) {
    const choices = choicesOf(field);
    const read = choiceReader(field);
    const entries = Object.entries(meanings).map(([word, meaning]) => [word, read(meaning)]);
    if (!choices) {
      findings.ask(`valueMappings.${field}`, 'is not a field that has a list of choices');
    } else if (entries.some(([, choice]) => choice === undefined)) {
      findings.ask(`valueMappings.${field}`, `must give each word one of ${choices.join(', ')}`);
    } else {
      checked[field] = Object.fromEntries(entries) as Defaults;
    }
  }
  return checked;
}

/** Adds what every payment needs and the settings do not give, or asks for it. */
export function completeDefaults(
  defaults: Defaults,
  columns: Columns,
  { stated }: FileLayout,
  findings: Findings,
): void {
  const given = [...Object.keys(columns), ...Object.keys(defaults)];
  if (!given.includes('channel')) {
    defaults.channel = 'TRANSFER';
    findings.note('No channel is given, so it is TRANSFER.');
  }
  if (!given.includes('id')) {
    findings.note('No id is mapped, so each is derived from its row. A second import adds none.');
  }
  if (given.some((field) => PARTY_FIELD.test(field))) {
    noteFixedSides(defaults, columns, given, findings);
    noteOtherAccount(defaults['account.number'], stated['account.number'], findings);
  } else if (stated['account.number']) {
    for (const [field, value] of Object.entries(stated)) {
      if (isStatementField(field)) defaults[field] = value;
    }
    findings.note(`The statement is of account ${stated['account.number']}, as its title says.`);
  } else {
    findings.ask(
      'defaults.account.number',
      'is needed to say whose statement this is, unless sender.accountNumber or receiver.accountNumber is mapped or has a default',
    );
  }
}

/** As when a saved profile is suggested for another account's statement. */
function noteOtherAccount(
  given: string | undefined,
  stated: string | undefined,
  findings: Findings,
): void {
  if (!given || !stated || given === stated) return;
  findings.note(
    `The title names account ${stated}, but the rows are imported for ${given}. If that is wrong, change defaults.account.number.`,
  );
}

function noteFixedSides(
  defaults: Defaults,
  columns: Columns,
  given: string[],
  findings: Findings,
): void {
  const isFixed = 'sender.accountNumber' in defaults && !('sender.accountNumber' in columns);
  if (!isFixed) return;
  findings.note(
    given.some(isStatementField)
      ? 'This is a statement, so the default sender is its own account, and receives its credits.'
      : 'The default sender is the sender of every row, credits too. For a statement, give account.number instead: that account sends the debits and receives the credits.',
  );
}
