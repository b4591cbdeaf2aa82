import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Column, DataTable } from './DataTable';
import { Loaded } from './Loaded';
import { Pager } from './Pager';

interface Props<Row> {
  label: string;
  query: UseQueryResult<{ data: Row[]; page: number; pageSize: number; total: number }, unknown>;
  columns: (Column<Row> | false)[];
  empty: string;
  onPage: (page: number) => void;
}

/** A list that the server pages. The pager shows once there is another page to go to. */
export function PagedTable<Row extends object>(props: Props<Row>): ReactNode {
  const { label, query, columns, empty, onPage } = props;
  return (
    <Loaded query={query}>
      {(result) => (
        <>
          <DataTable
            label={label}
            rows={result.data}
            columns={columns}
            empty={result.total > 0 ? 'Nothing on this page.' : empty}
          />
          {(result.total > result.pageSize || result.page > 1) && (
            <Pager of={result} onChange={onPage} />
          )}
        </>
      )}
    </Loaded>
  );
}
