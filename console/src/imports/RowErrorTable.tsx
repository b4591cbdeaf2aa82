import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { type Column, DataTable } from '../shared/DataTable';

type RowError = Schemas['RowError'];

const COLUMNS: Column<RowError>[] = [
  { title: 'Row', cell: ({ row }) => row },
  { title: 'Column', cell: ({ column }) => column },
  {
    title: 'Value',
    cell: ({ value }) =>
      value ? <Code className="wraps">{value}</Code> : <Text c="dimmed">Empty</Text>,
  },
  { title: 'Reason', cell: ({ reason }) => reason },
];

export function RowErrorTable({ label, errors }: { label: string; errors: RowError[] }): ReactNode {
  return (
    <div className="tall-list">
      <DataTable label={label} rows={errors} columns={COLUMNS} />
    </div>
  );
}
