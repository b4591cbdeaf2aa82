import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../../shared/DataTable';
import { inWords } from '../../../shared/words';
import { StateTag } from '../../tags';
import type { Signal } from './evidence';

const STATUSES: Signal['status'][] = ['failed', 'passed', 'unchecked'];

const COLUMNS: Column<Signal>[] = [
  { title: 'Signal', cell: ({ name }) => inWords(name) },
  { title: 'Result', cell: ({ status }) => <StateTag state={status} /> },
  { title: 'Detail', cell: ({ detail }) => detail },
];

export function Signals({ signals }: { signals: Signal[] }): ReactNode {
  const rows = STATUSES.flatMap((status) => withStatus(signals, status));
  return <DataTable label="Signals" rows={rows} columns={COLUMNS} />;
}

/** Such as "0 failed, 5 passed, 3 unchecked". */
export function tallyOf(signals: Signal[]): string {
  return STATUSES.map((status) => `${withStatus(signals, status).length} ${status}`).join(', ');
}

function withStatus(signals: Signal[], status: Signal['status']): Signal[] {
  return signals.filter((signal) => signal.status === status);
}
