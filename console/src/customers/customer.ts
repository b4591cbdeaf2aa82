import type { Schemas } from '../api/client';

export type Subject = Schemas['CustomerSubject'];

export const ROWS_PER_SECTION = 10;

export function customerPath(customerId: string): string {
  return `/customer?${new URLSearchParams({ customerId })}`;
}

export function subjectPath(subjectId: string): string {
  return `/customer?${new URLSearchParams({ subjectId })}`;
}
