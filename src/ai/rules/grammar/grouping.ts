import { labelOf } from '../../../rules/engine/custom/field-labels.js';
import { type Clause, ofType } from './clause.js';
import { NotUnderstood } from '../not-understood.js';
import { CUSTOMER } from './phrases/parties.js';

const SENDER = 'sender.account';
const RECEIVER = 'receiver.account';
const NAMES_A_CUSTOMER = new RegExp(CUSTOMER, 'i');
const BY_CUSTOMER =
  'Payments are counted by customerId: senderId, or else the account. Those that the customer receives as INBOUND count too, unless you say “outbound”.';
const MONEY_COMING_IN = /^(inbound|incoming|inward|inflow|(cash )?deposit|cash.?in)/i;

export interface Grouping {
  field: string;
  assumption?: string;
}

/** What the measured payments must have in common. */
export function groupingOf(clauses: Clause[]): Grouping {
  const groups = ofType(clauses, 'group');
  const party = partyOf(clauses);
  const fields = groups.map(({ field }) => resolve(field, party));
  const [field = party] = fields;
  if (fields.some((other) => other !== field)) {
    throw NotUnderstood.because(groups, 'are two groupings, and payments are counted by only one');
  }
  const circular = ofType(clauses, 'measure').find((measure) => measure.field === field);
  if (circular) {
    throw NotUnderstood.because([circular, ...groups], 'would count the very thing that is shared');
  }
  if (field === 'customerId') return { field, assumption: BY_CUSTOMER };
  const isStated = groups.some((one) => one.field !== 'party' && !NAMES_A_CUSTOMER.test(one.text));
  const assumption = isStated ? undefined : `Payments are counted by ${labelOf(field)}.`;
  return { field, assumption };
}

function resolve(field: string, party: string): string {
  if (field === 'party') return party;
  // The customerId of money coming in is its receiver's, so it cannot say whom that is from.
  return field === 'customerId' && party === RECEIVER ? SENDER : field;
}

/** The account that the scenario is about: the sender's, unless money is coming to it. */
function partyOf(clauses: Clause[]): string {
  const receives = clauses.some(
    (clause) =>
      clause.type === 'receives' ||
      (clause.type === 'filter' && MONEY_COMING_IN.test(clause.text)) ||
      (clause.type === 'measure' && clause.field === SENDER),
  );
  return receives ? RECEIVER : SENDER;
}
