import { Box, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export interface Column<Row> {
  title: string;
  /** Shown in place of the title. */
  header?: ReactNode;
  cell: (row: Row) => ReactNode;
  align?: 'right';
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** A `false` is left out, for a column that only some roles get. */
  columns: (Column<Row> | false)[];
  empty?: ReactNode;
  /** The row that the keyboard is on. */
  current?: Row;
}

export function DataTable<Row extends object>({
  label,
  rows,
  columns,
  empty,
  current,
}: Props<Row>): ReactNode {
  if (rows.length === 0)
    return (
      <Text c="dimmed" ta="center" py="lg">
        {empty}
      </Text>
    );
  const shown = columns.filter((column) => column !== false);
  return (
    <Box role="group" aria-label={label} tabIndex={0} style={{ overflowX: 'auto' }}>
      <Table
        className="data-table"
        aria-label={label}
        verticalSpacing={6}
        borderColor="var(--mantine-color-default-border)"
      >
        <Table.Thead>
          <Table.Tr>
            {shown.map(({ title, header, align }) => (
              <Table.Th key={title} ta={align}>
                {header ?? title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr
              key={'id' in row ? String(row.id) : index}
              aria-current={row === current || undefined}
            >
              {shown.map(({ title, align, cell }) => (
                <Table.Td key={title} ta={align}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Box>
  );
}
