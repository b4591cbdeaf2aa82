import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { formatMoney, formatNumber } from '../../shared/format';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { Notes } from '../Notes';

type Totals = Schemas['CurrencyTotals'];

function sumColumn(title: string, side: 'debits' | 'credits' | 'other'): Column<Totals> {
  // As text, since a sum can have more digits than a number holds exactly.
  return {
    title,
    align: 'right',
    cell: (totals) => formatMoney(totals[side] as `${number}`, totals.currency),
  };
}

/** What to compare with the statement's own totals. */
export function Summary({ validation }: { validation: Schemas['Validation'] }): ReactNode {
  const { totals, earliest, latest, skipped, notes } = validation;
  const period = earliest && latest && (
    <>
      Of the valid rows, from <Time value={earliest} /> to <Time value={latest} />.
    </>
  );
  const skips = skipped.map(
    ({ reason, rows, firstRow }) =>
      `${formatNumber(rows)} ${reason} (${rows > 1 ? 'from ' : ''}row ${firstRow})`,
  );
  return (
    <Section title="Sums" description={period}>
      <DataTable
        label="Sums"
        rows={totals}
        columns={[
          { title: 'Currency', cell: ({ currency }) => currency },
          sumColumn('Debits', 'debits'),
          sumColumn('Credits', 'credits'),
          totals.some(({ other }) => Number(other) !== 0) && sumColumn('Neither', 'other'),
        ]}
        empty="No row is new and valid."
      />
      {skips.length > 0 && <Text c="dimmed">Lines skipped: {skips.join(', ')}.</Text>}
      <Notes notes={notes} />
    </Section>
  );
}
