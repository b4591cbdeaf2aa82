import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { type Column, DataTable } from '../../../shared/DataTable';
import { inWords } from '../../../shared/words';
import { StateTag } from '../../tags';

type Field = Schemas['FieldMatchResponse'];

const COLUMNS: Column<Field>[] = [
  { title: 'Field', cell: ({ field }) => inWords(field) },
  { title: 'Submitted', cell: ({ submitted }) => <bdi className="wraps">{submitted}</bdi> },
  { title: 'Returned', cell: ({ returned }) => <bdi className="wraps">{returned ?? '–'}</bdi> },
  { title: 'Match', cell: ({ status }) => <StateTag state={status} /> },
];

export function ComparedFields({ fields }: { fields: Field[] }): ReactNode {
  return (
    <DataTable
      label="Compared fields"
      rows={fields}
      columns={COLUMNS}
      empty="Nothing was submitted to compare with the record."
    />
  );
}
