import { Box, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { formatMoney } from '../../shared/format';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { capitalize, inWords } from '../../shared/words';

type Row = Schemas['PreviewRow'];
type Payment = NonNullable<Row['payment']>;

const TITLES = ['Time', 'Amount', 'Type', 'Sender', 'Receiver', 'Channel', 'ID'];

/** Not a `DataTable`, since a row that is no payment spans the columns. */
export function PreviewTable({ rows }: { rows: Row[] }): ReactNode {
  return (
    <Box role="group" aria-label="Parsed rows" tabIndex={0} style={{ overflow: 'auto' }}>
      <Table
        className="data-table"
        aria-label="Parsed rows"
        stickyHeader
        verticalSpacing={6}
        borderColor="var(--mantine-color-default-border)"
      >
        <Table.Thead>
          <Table.Tr>
            {['Row', ...TITLES].map((title) => (
              <Table.Th key={title} ta={title === 'Amount' ? 'right' : undefined}>
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.row}>
              <Table.Td c="dimmed">{row.row}</Table.Td>
              {row.payment ? (
                <PaymentCells payment={row.payment} />
              ) : (
                <Table.Td colSpan={TITLES.length} className="wraps">
                  <LeftOut row={row} />
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}

function PaymentCells({ payment }: { payment: Payment }): ReactNode {
  const { id, timestamp, amount, currency, transactionType, sender, receiver, channel } = payment;
  return (
    <>
      <Table.Td>
        <Time value={timestamp} />
      </Table.Td>
      <Table.Td ta="right">{formatMoney(amount, currency)}</Table.Td>
      <Table.Td>{transactionType ? inWords(transactionType) : '–'}</Table.Td>
      <Table.Td>
        <Short text={describeParty(sender)} />
      </Table.Td>
      <Table.Td>
        <Short text={describeParty(receiver)} />
      </Table.Td>
      <Table.Td>{inWords(channel)}</Table.Td>
      <Table.Td c="dimmed">
        <Short text={id} width={130} />
      </Table.Td>
    </>
  );
}

/** A party with no number in the file has one made from its name, which would only repeat it. */
function describeParty({ name, accountNumber = '' }: Payment['receiver']): string {
  const isMadeUp = /^(name|unknown):/.test(accountNumber);
  const parts = new Set([name, isMadeUp ? '' : accountNumber]);
  return [...parts].filter(Boolean).join(' · ');
}

function Short({ text, width = 220 }: { text: string; width?: number }): ReactNode {
  return (
    <Text truncate maw={width} title={text}>
      {text}
    </Text>
  );
}

function LeftOut({ row: { kind, reason = '', errors = [] } }: { row: Row }): ReactNode {
  if (kind === 'repeat')
    return (
      <>
        <Tag tone="warn">Duplicate</Tag> {reason}
      </>
    );
  if (kind === 'skipped')
    return (
      <>
        <Tag>Skipped</Tag> {capitalize(reason)}
      </>
    );
  return errors.map((error, index) => (
    <div key={index}>
      <Tag tone="bad">Invalid</Tag> {error.column} {error.value ? `“${error.value}”` : 'is empty'}.{' '}
      {error.reason}
    </div>
  ));
}
