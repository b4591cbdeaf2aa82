import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { type Schemas, useRead } from '../../../api/client';
import { PENDING_REFRESH_MS, type Verification } from '../verification';

export type Evidence = Schemas['EvidenceOverview'];
export type Artifact = Schemas['ArtifactResponse'];
export type IdentityDocument = Schemas['DocumentResponse'];
export type Signal = Schemas['DocumentSignal'];

/** The overview holds no images, so reading it is not audited. */
export function useEvidence({
  id,
  status,
}: Verification): UseQueryResult<Schemas['EvidenceOverviewResponse'], unknown> {
  const query = useRead(
    'get',
    '/api/v1/identity/verifications/{id}/evidence',
    { params: { path: { id } } },
    { refetchInterval: status === 'pending' && PENDING_REFRESH_MS },
  );
  // The verification may conclude between two refreshes.
  const { refetch } = query;
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, status]);
  return query;
}

export function hasOriginal({ scanStatus, status }: Artifact): boolean {
  return scanStatus === 'clean' && status !== 'deleted';
}

export function hasPreview({ status, artifactType }: Artifact): boolean {
  return status === 'processed' && artifactType !== 'supporting_document';
}

export function originalPath({ id }: Artifact): string {
  return `/api/v1/identity/artifacts/${id}/file`;
}
