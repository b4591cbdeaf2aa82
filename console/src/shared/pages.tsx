import { type ReactNode, useState } from 'react';
import { Pager } from './Pager';

const PAGE_SIZE = 10;

/** Pages a list that is already here in full. */
export function usePages<Row>(all: Row[]): [rows: Row[], pager: ReactNode] {
  const [page, setPage] = useState(1);
  const pager = <Pager of={{ page, pageSize: PAGE_SIZE, total: all.length }} onChange={setPage} />;
  return [all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), all.length > PAGE_SIZE && pager];
}
