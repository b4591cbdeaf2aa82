import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { customerPath } from '../customers/customer';
import { Details, detailsOf } from '../shared/Details';
import { formatMoney } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import { ImportLink } from './ImportLink';

type Transaction = Schemas['TransactionDetail'];

export function PaymentDetails({ transaction }: { transaction: Transaction }): ReactNode {
  const { baseAmount, baseCurrency, currency, customerId, importId } = transaction;
  const converted = baseAmount === null ? 'No rate' : formatMoney(baseAmount, baseCurrency);
  return (
    <>
      <Section title="Payment">
        <Details
          items={[
            ['Time', <Time value={transaction.timestamp} />],
            ['Decided', <Time value={transaction.evaluatedAt} />],
            [`In ${baseCurrency}`, currency === baseCurrency ? null : converted],
            ['Channel', inWords(transaction.channel)],
            ['Type', transaction.transactionType && inWords(transaction.transactionType)],
            [
              'Category',
              transaction.transactionCategory && inWords(transaction.transactionCategory),
            ],
            ['Direction', transaction.direction && inWords(transaction.direction)],
            ['Rail', transaction.paymentRail],
            ['Origin', transaction.originCountry],
            ['Destination', transaction.destinationCountry],
            ['Reference', transaction.paymentReference],
            ['Original', transaction.originalTransactionId],
            ['Customer', <PageLink to={customerPath(customerId)}>{customerId}</PageLink>],
            ['Source', importId && <ImportLink id={importId}>CSV import</ImportLink>],
            ['Maigadi ID', transaction.id],
          ]}
        />
      </Section>
      <Part title="Sender" values={nameFirst(transaction.sender)} />
      <Part title="Receiver" values={nameFirst(transaction.receiver)} />
      <Part title="Device" values={transaction.device} />
    </>
  );
}

/** What the caller added to the payment, which needs a wider column. */
export function PaymentContext({ transaction }: { transaction: Transaction }): ReactNode {
  return (
    <>
      <Part title="Reported behavior" values={transaction.behavior} />
      <Part title="Monetary context" values={transaction.monetaryContext} />
      <Part title="Crypto" values={transaction.crypto} />
      <Part title="Metadata" values={transaction.metadata} toLabel={String} />
    </>
  );
}

interface PartProps {
  title: string;
  values: object | undefined;
  toLabel?: (name: string) => string;
}

function Part({ title, values, toLabel }: PartProps): ReactNode {
  const items = detailsOf(values ?? {}, toLabel);
  return (
    items.length > 0 && (
      <Section title={title}>
        <Details items={items} />
      </Section>
    )
  );
}

function nameFirst(party: Transaction['receiver']): object | undefined {
  return party?.name ? Object.assign({ name: party.name }, party) : party;
}
