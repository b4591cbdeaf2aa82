import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from '../api/client';
import { customerPath } from '../customers/customer';

export type Flow = Schemas['MoneyFlow'];
export type Account = Schemas['FlowAccount'];
export type Payment = Schemas['FlowPayment'];

export function useFlow(id: string): UseQueryResult<Schemas['MoneyFlowResponse'], unknown> {
  return useRead('get', '/api/v1/transactions/{id}/flow', { params: { path: { id } } });
}

/** An account that is not known to be a customer's has no page, but its payments can be listed. */
export function accountPath({ customerId, accountNumber }: Account): string {
  if (customerId) return customerPath(customerId);
  return `/transactions?${new URLSearchParams({ search: accountNumber })}`;
}
