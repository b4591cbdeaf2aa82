const OF_SUBJECT = 'Missing unless the customer is a subject of identity verification.';

/** What a field's label does not say. */
const NOTES = new Map(
  Object.entries({
    id: 'Your own id for the transaction.',
    amount: "In the payment's own currency.",
    baseAmount: 'Converted as for thresholds. It needs a rate.',
    currency: 'An ISO 4217 code, such as NGN.',
    originCountry: 'An ISO 3166-1 alpha-2 code, such as NG.',
    destinationCountry: 'An ISO 3166-1 alpha-2 code, such as NG.',
    'sender.account': 'The bank code and the account number, as in 058:0123456789.',
    'receiver.account': 'The bank code and the account number, as in 058:0123456789.',
    'sender.bvn': 'It is masked once saved.',
    'sender.nin': 'It is masked once saved.',
    customerId: "The id of the customer's side of the payment, or else that side's account.",
    localHour: "From 0 to 23, in the organization's time zone.",
    newDevice: "True for a device that is in none of the account's trusted payments.",
    newPayee: "True for a payee that is in none of the account's trusted payments.",
  }),
);

export function noteOn(path: string): string | undefined {
  if (path.startsWith('identity.')) return OF_SUBJECT;
  if (path.startsWith('behavior.')) return 'As your own system sent it.';
  if (path.includes('.fees.0.')) return 'Count from 0 for another fee.';
  if (path.startsWith('history.')) return 'Any window from 1m to 90d can end the path.';
  if (path.includes('metadata.')) return 'Put your own key, or a dotted path, in place of the *.';
  return NOTES.get(path);
}
