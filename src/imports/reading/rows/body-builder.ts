import type { ReadingPlan } from '../reading-plan.js';
import type { Side } from '../values/amounts.js';
import { Unreadable, valueAt } from '../values/cells.js';
import { type FieldReader, fieldReader } from './field-reader.js';
import { completeAccount, fieldOfDefault, isStatement, placeParties, rolesOf } from './parties.js';
import type { RowCells } from './row-cells.js';
import { readMoney } from './row-money.js';
import { readTime } from './row-time.js';

type Values = Record<string, unknown>;

/** Where one field's value comes from, and where in the body it goes. */
interface Source {
  field: string;
  parents: string[];
  name: string;
  column?: number;
  fallback?: string;
  read: FieldReader;
}

export interface Draft {
  /** Not yet checked. */
  body: Values;
  timeMs?: number;
  /** The field of the import that gave the value at a path of the body. */
  fieldAt(path: string): string;
}

const READ_APART = ['timestamp', 'time', 'timezone', 'amount', 'debit', 'credit'];
/** Their defaults give way to what the amount itself says. */
const DEFAULTED_APART = ['currency', 'transactionType'];

/** Puts the cells of a row, and the defaults, into the shape of the canonical body. */
export class BodyBuilder {
  private readonly sources: Source[];
  private readonly isStatement: boolean;

  constructor(private readonly plan: ReadingPlan) {
    this.sources = sourcesOf(plan);
    this.isStatement = isStatement(plan);
  }

  build(row: RowCells): Draft {
    const body = this.readFields(row);
    const time = readTime(row);
    const money = readMoney(row, body.transactionType as Side, body.currency as string);
    body.timestamp = time?.timestamp;
    body.amount = money?.amount;
    body.currency = money?.currency ?? body.currency ?? this.plan.currency;
    body.transactionType = money?.side;

    const isCredit = money?.side ? money.side === 'CREDIT' : body.direction === 'INBOUND';
    if (this.isStatement) {
      placeParties(body, isCredit);
      if (money?.side) body.direction ??= isCredit ? 'INBOUND' : 'OUTBOUND';
    }
    this.completeParty('sender.accountNumber', body.sender as Values, body.receiver as Values);
    this.completeParty('receiver.accountNumber', body.receiver as Values, body.sender as Values);

    const fieldAt = (path: string): string =>
      path === 'amount' ? (money?.field ?? '') : this.partyFieldAt(path, isCredit);
    return { body, timeMs: time?.timeMs, fieldAt };
  }

  private readFields(row: RowCells): Values {
    const body: Values = { sender: {}, receiver: {} };
    for (const { field, parents, name, column, fallback, read } of this.sources) {
      const text = valueAt(row.cells, column) || fallback;
      if (!text) continue;
      const value = read(text);
      if (value instanceof Unreadable) row.reject(field, value.problem);
      else if (value !== '') parentIn(body, parents)[name] = value;
    }
    return body;
  }

  /** In a file of senders and receivers, an empty cell where the account belongs is a fault. */
  private completeParty(accountField: string, party: Values, other: Values): void {
    const mayLack = this.isStatement || !(accountField in this.plan.columns);
    if (mayLack) completeAccount(party, other);
    party.name ??= party.accountNumber ?? 'Unknown';
  }

  private partyFieldAt(path: string, isCredit: boolean): string {
    const { columns } = this.plan;
    const [, side, part] = /^(sender|receiver)\.(\w+)$/.exec(path) ?? [];
    if (!side || path in columns) return path;
    const role = rolesOf(isCredit)[side === 'sender' ? 0 : 1];
    const field = `${role}.${part === 'accountNumber' ? 'number' : part}`;
    return field in columns ? field : path;
  }
}

function sourcesOf(plan: ReadingPlan): Source[] {
  const defaults = new Map(
    Object.entries(plan.defaults)
      .filter(([field]) => !DEFAULTED_APART.includes(field))
      .map(([field, value]) => [fieldOfDefault(field, plan), value]),
  );
  const fields = new Set([...Object.keys(plan.columns), ...defaults.keys()]);
  return [...fields]
    .filter((field) => !READ_APART.includes(field))
    .map((field) => ({
      field,
      parents: field.split('.').slice(0, -1),
      name: field.slice(field.lastIndexOf('.') + 1),
      column: plan.columns[field],
      fallback: defaults.get(field),
      read: fieldReader(field, plan),
    }));
}

function parentIn(body: Values, parents: string[]): Values {
  let parent = body;
  for (const name of parents) parent = (parent[name] ??= {}) as Values;
  return parent;
}
