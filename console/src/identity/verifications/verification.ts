import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { paths } from '../../../generated/schema';
import { type Schemas, useRead } from '../../api/client';

export type VerificationItem = Schemas['VerificationItem'];
export type Verification = Schemas['VerificationDetail'];
export type Check = Schemas['CheckResponse'];

type Query = paths['/api/v1/identity/verifications']['get']['parameters']['query'];

const REFRESH_MS = 10_000;
export const PENDING_REFRESH_MS = 5000;

export function useVerifications(
  query: Query,
): UseQueryResult<Schemas['VerificationPage'], unknown> {
  return useRead(
    'get',
    '/api/v1/identity/verifications',
    { params: { query } },
    { placeholderData: keepPreviousData, refetchInterval: REFRESH_MS },
  );
}

export function titleOf({ name, externalRef, id }: VerificationItem): string {
  return name || externalRef || id;
}

export function isVerificationId(id: string): boolean {
  return id.startsWith('ver_');
}

export function verificationPath(id: string): string {
  return `/identity/verifications/${id}`;
}

export function reviewQueuePath(environment: Verification['environment']): string {
  return environment === 'sandbox' ? '/identity/review?environment=sandbox' : '/identity/review';
}
