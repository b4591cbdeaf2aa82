import type { ReactNode } from 'react';
import type { Schemas } from '../../../api/client';
import { type Column, DataTable } from '../../../shared/DataTable';
import { inWords } from '../../../shared/words';
import { StateTag } from '../../tags';

type Field = Schemas['FieldMatchResponse'];

interface Props {
  fields: Field[];
  /** Heads the values that the submitted ones were compared with. */
  sourceTitle: string;
}

function columnsFor(sourceTitle: string): Column<Field>[] {
  return [
    { title: 'Field', cell: ({ field }) => inWords(field) },
    { title: 'Submitted', cell: ({ submitted }) => <bdi className="wraps">{submitted}</bdi> },
    { title: sourceTitle, cell: ({ returned }) => <bdi className="wraps">{returned ?? '–'}</bdi> },
    { title: 'Match', cell: ({ status }) => <StateTag state={status} /> },
  ];
}

export function ComparedFields({ fields, sourceTitle }: Props): ReactNode {
  return (
    <DataTable
      label="Compared fields"
      rows={fields}
      columns={columnsFor(sourceTitle)}
      empty="Nothing was submitted to compare with the record."
    />
  );
}
