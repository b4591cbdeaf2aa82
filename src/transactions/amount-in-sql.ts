// Ways of querying transactions that other modules must apply exactly as this one does.
import { escapeLike, foldText } from '../platform/text/fold.js';

/** Matches part of a payment's ids, names or accounts. */
export function matchingSearch(search: string): { searchText: { contains: string } } {
  return { searchText: { contains: escapeLike(foldText(search.trim())) } };
}

/** SQL for a row's minor units in the currency that `parameter` holds. Null without a rate. */
export function amountInSql(parameter: `$${number}`): string {
  return `CASE ${parameter} WHEN currency THEN amount_minor WHEN base_currency THEN base_amount_minor END`;
}
