import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/client';
import { Details, detailsOf } from '../shared/Details';
import { formatMoney } from '../shared/format';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';

const PARTS = [
  'sender',
  'receiver',
  'device',
  'behavior',
  'monetaryContext',
  'crypto',
  'metadata',
] as const;

export function PaymentDetails({
  transaction,
}: {
  transaction: Schemas['TransactionDetail'];
}): ReactNode {
  const { baseAmount, baseCurrency, currency, customerId, alert } = transaction;
  const converted = baseAmount === null ? 'No rate' : formatMoney(baseAmount, baseCurrency);
  const customerPath = `/transactions?${new URLSearchParams({ customerId })}`;
  return (
    <>
      <Section title="Payment">
        <Details
          items={[
            ['Time', <Time value={transaction.timestamp} />],
            ['Decided', <Time value={transaction.evaluatedAt} />],
            [`In ${baseCurrency}`, currency === baseCurrency ? null : converted],
            ['Channel', inWords(transaction.channel)],
            ['Type', transaction.transactionType],
            ['Category', transaction.transactionCategory],
            ['Direction', transaction.direction],
            ['Rail', transaction.paymentRail],
            ['Origin', transaction.originCountry],
            ['Destination', transaction.destinationCountry],
            ['Reference', transaction.paymentReference],
            ['Original', transaction.originalTransactionId],
            [
              'Customer',
              <Anchor component={Link} to={customerPath}>
                {customerId}
              </Anchor>,
            ],
            ['Alert', alert && inWords(alert.status)],
            ['Maigadi ID', transaction.id],
          ]}
        />
      </Section>
      {PARTS.map((part) => {
        const items = detailsOf(transaction[part] ?? {}, part === 'metadata' ? String : inWords);
        return (
          items.length > 0 && (
            <Section key={part} title={inWords(part)}>
              <Details items={items} />
            </Section>
          )
        );
      })}
    </>
  );
}
