import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { type Column, DataTable } from '../shared/DataTable';
import { formatNumber } from '../shared/format';
import { Time } from '../shared/Time';

type Attempt = Schemas['DeliveryAttempt'];

const COLUMNS: Column<Attempt>[] = [
  { title: 'Attempt', cell: ({ number }) => number },
  { title: 'Time', cell: ({ attemptedAt }) => <Time value={attemptedAt} /> },
  { title: 'URL', cell: ({ url }) => <Text className="wraps">{url}</Text> },
  { title: 'Answer', cell: answerOf },
  { title: 'Took', align: 'right', cell: ({ durationMs }) => `${formatNumber(durationMs)} ms` },
];

export function answerOf({ httpStatus, error }: Attempt): string {
  return httpStatus ? `HTTP ${httpStatus}` : (error ?? 'No answer');
}

export function Attempts({ attempts }: { attempts: Attempt[] }): ReactNode {
  return <DataTable label="Attempts" rows={attempts} columns={COLUMNS} empty="No attempt yet." />;
}
