import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { DataTable } from '../../shared/DataTable';
import { Notice } from '../../shared/Notice';
import { usePages } from '../../shared/pages';
import { Section } from '../../shared/Section';
import { countOf } from '../../shared/words';
import { useEntries } from '../entry/entries';
import { EntryForm } from '../entry/EntryForm';
import type { Payment } from '../filing';
import { PAYMENT_COLUMNS } from './payment-columns';

interface Props {
  included: Payment[];
  omitted: Payment[];
  onSave: (transactionIds: string[]) => Promise<unknown>;
  actions?: ReactNode;
}

const PATH = 'transactionIds';

export function PaymentsSection({ included, omitted, onSave, actions }: Props): ReactNode {
  const all = [...included, ...omitted].sort((one, other) =>
    one.timestamp.localeCompare(other.timestamp),
  );
  const leftOut = omitted.length > 0 ? `, and ${omitted.length} left out` : '';

  async function save({ transactionIds }: { transactionIds?: string[] }): Promise<void> {
    if (transactionIds) await onSave(transactionIds);
  }

  return (
    <Section
      title="Payments"
      description={`${countOf(included.length, 'payment')} in the report${leftOut}.`}
      actions={actions}
    >
      <EntryForm
        name="payments"
        saved={{ [PATH]: included.map(({ id }) => id).sort() }}
        onSave={save}
      >
        <PaymentChoices payments={all} />
      </EntryForm>
    </Section>
  );
}

function PaymentChoices({ payments }: { payments: Payment[] }): ReactNode {
  const entries = useEntries();
  const [rows, pager] = usePages(payments);
  const chosen = entries.get(PATH) as string[];
  const toggle = (id: string): void =>
    entries.set(
      PATH,
      chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id].sort(),
    );
  const checkbox = ({ id, externalId }: Payment): ReactNode => (
    <Checkbox
      size="xs"
      data-field={PATH}
      aria-label={`Include ${externalId}`}
      checked={chosen.includes(id)}
      // A report needs a payment.
      disabled={chosen.length === 1 && chosen[0] === id}
      onChange={() => toggle(id)}
    />
  );
  return (
    <>
      <DataTable
        label="Payments of the report"
        rows={rows}
        columns={[{ title: 'In', cell: checkbox }, ...PAYMENT_COLUMNS]}
        empty="No payments."
      />
      {pager}
      {entries.errors[PATH] && <Notice tone="bad">The payments: {entries.errors[PATH]}</Notice>}
    </>
  );
}
