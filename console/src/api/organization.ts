import type { UseQueryResult } from '@tanstack/react-query';
import { type Schemas, useRead } from './client';

export type Organization = Schemas['OrganizationResponse'];

export function useOrganization(): UseQueryResult<Organization, unknown> {
  return useRead('get', '/api/v1/orgs/me');
}
