import { headerKey } from '../../../platform/csv/csv-table.js';
import type { ReadingPlan } from '../reading-plan.js';

type Values = Record<string, unknown>;
type Role = 'account' | 'counterparty';

const MAX_KEY_LENGTH = 200;
const UNKNOWN = /^(?:unknown|none|n\/?a|-+)$/i;

export function isStatementField(field: string): boolean {
  return field.startsWith('account.') || field.startsWith('counterparty.');
}

/** Whether the file is of one account, which is the sender or the receiver as the money moves. */
export function isStatement({ columns, defaults }: ReadingPlan): boolean {
  return [...Object.keys(columns), ...Object.keys(defaults)].some(isStatementField);
}

/** In a statement, a default for the sender is for its own account, whichever side that is on. */
export function fieldOfDefault(field: string, plan: ReadingPlan): string {
  if (!isStatement(plan) || field in plan.columns) return field;
  const [, side, part] = /^(sender|receiver)\.(name|accountNumber|bankCode)$/.exec(field) ?? [];
  if (!side) return field;
  const role = side === 'sender' ? 'account' : 'counterparty';
  const asStatement = `${role}.${part === 'accountNumber' ? 'number' : part}`;
  return asStatement in plan.defaults ? field : asStatement;
}

/** Moves the statement's own account and its counterparty to the sides that they are on. */
export function placeParties(body: Values, isCredit: boolean): void {
  const [sender, receiver] = rolesOf(isCredit);
  body.sender = withRole(body.sender as Values, body[sender] as Values | undefined);
  body.receiver = withRole(body.receiver as Values, body[receiver] as Values | undefined);
  delete body.account;
  delete body.counterparty;
}

/** The roles of the sender and of the receiver. */
export function rolesOf(isCredit: boolean): [Role, Role] {
  return isCredit ? ['counterparty', 'account'] : ['account', 'counterparty'];
}

function withRole(party: Values, { number, ...rest }: Values = {}): Values {
  return { accountNumber: number, ...rest, ...party };
}

/**
 * Gives a party that has no account number one made of its name. With no name either, it is the
 * unknown party of the `other` account alone, so that unrelated accounts do not seem to share it.
 */
export function completeAccount(party: Values, other: Values): void {
  const number = party.accountNumber as string | undefined;
  if (number !== undefined && !UNKNOWN.test(number)) return;
  const name = keyOfName(party);
  if (name) {
    party.accountNumber = `name:${name}`;
  } else if (number === undefined) {
    const known = (other.accountNumber as string | undefined) ?? keyOfName(other);
    if (known) party.accountNumber = `unknown:${known.slice(0, MAX_KEY_LENGTH)}`;
    party.name ??= 'Unknown';
  }
}

function keyOfName({ name }: Values): string {
  if (typeof name !== 'string' || UNKNOWN.test(name)) return '';
  return headerKey(name).slice(0, MAX_KEY_LENGTH);
}
