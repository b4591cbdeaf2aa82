import { type ReactNode, useState } from 'react';
import { Pager } from './Pager';

const PAGE_SIZE = 10;

/** Pages a list that is already here in full. */
export function usePages<Row>(all: Row[]): [rows: Row[], pager: ReactNode] {
  const [chosen, setPage] = useState(1);
  // The list may have shrunk since the page was chosen.
  const page = Math.min(chosen, Math.max(1, Math.ceil(all.length / PAGE_SIZE)));
  const pager = <Pager of={{ page, pageSize: PAGE_SIZE, total: all.length }} onChange={setPage} />;
  return [all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), all.length > PAGE_SIZE && pager];
}
