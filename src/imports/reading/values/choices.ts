import { headerKey } from '../../../platform/csv/csv-table.js';
import { choicesOf } from '../fields.js';

/** A word that is understood, and says that the field has no value. */
const NEITHER = '';

const MONEY_OUT =
  'dr d db dbit out outflow outgoing moneyout withdrawal sent expense debet af soll 支出';
const MONEY_IN = 'cr c crdt in inflow incoming moneyin deposit received income bij haben 收入';

/** By field and choice, the other words for it, spelled as `headerKey` spells them. */
const SYNONYMS: Record<string, Record<string, string>> = {
  transactionType: {
    DEBIT: `${MONEY_OUT} outbound outward debito kiadas`,
    CREDIT: `${MONEY_IN} inbound inward credito bevetel`,
    [NEITHER]: '不计收支',
  },
  direction: { OUTBOUND: `${MONEY_OUT} debit outward`, INBOUND: `${MONEY_IN} credit inward` },
  channel: {
    MOBILE: 'app mobileapp mobilebanking',
    WEB: 'online internet internetbanking',
    TRANSFER: 'nip neft rtgs wire ach',
    POS: 'pointofsale',
  },
  lifecycleStatus: {
    COMPLETED:
      'complete success successful succeeded paid posted settled cleared 交易成功 退款成功',
    AUTHORIZED: 'authorised',
    PENDING: 'processing 等待确认收货',
    FAILED: 'failure declined rejected unsuccessful',
    CANCELLED: 'canceled abandoned voided 交易关闭',
    REVERSED: 'reversal',
  },
};

export type ChoiceReader = (word: string) => string | undefined;

/** Reads a field's choices in any case and spelling. `meanings` are the user's, and come first. */
export function choiceReader(field: string, meanings: Record<string, string> = {}): ChoiceReader {
  const choices = choicesOf(field) ?? [];
  const byKey = new Map<string, string>();
  for (const [choice, words] of Object.entries(SYNONYMS[field] ?? {})) {
    for (const word of words.split(' ')) byKey.set(word, choice);
  }
  // Of two choices that differ only in case, the first is the one that other spellings mean.
  for (const choice of choices.toReversed()) byKey.set(headerKey(choice), choice);

  const exact = new Map(choices.map((choice) => [choice, choice]));
  if (field === 'transactionType') exact.set('+', 'CREDIT');
  for (const [word, choice] of Object.entries(meanings)) {
    exact.set(word, choice);
    if (headerKey(word) !== '') byKey.set(headerKey(word), choice);
  }
  return (word) => exact.get(word) ?? byKey.get(headerKey(word));
}
