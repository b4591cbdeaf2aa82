import { QueryClient } from '@tanstack/react-query';
import createFetchClient from 'openapi-fetch';
import createQueryHooks from 'openapi-react-query';
import type { components, paths } from '../../generated/schema';
import { ApiError, hasStatus } from './api-error';

export type Schemas = components['schemas'];

/** Every answer but a success is thrown as an `ApiError`. */
export const api = createFetchClient<paths>();
export const useRead = createQueryHooks(api).useQuery;

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5000,
      retry: (failures, error) =>
        failures < 2 && !(error instanceof ApiError && error.status < 500),
    },
  },
});

const ME_PATH = '/api/v1/auth/me';

api.use({
  async onResponse({ response, schemaPath }) {
    if (response.ok) return;
    // A 401 may be a wrong password or code, so ask whether the login itself has ended.
    // A 403 may mean that the role has changed.
    if ([401, 403].includes(response.status) && schemaPath !== ME_PATH) {
      void queryClient.invalidateQueries({ queryKey: ['get', ME_PATH] });
    }
    throw await ApiError.from(response);
  },
});

export async function bodyOf<Body>(request: Promise<{ data?: Body }>): Promise<Body> {
  return (await request).data as Body;
}

/** Makes a change, then reads again whatever is on the screen. */
export async function change<Body>(request: Promise<{ data?: Body }>): Promise<Body> {
  const body = await bodyOf(request);
  await queryClient.invalidateQueries();
  return body;
}

/** A conflict means that the screen is out of date, so it is read again before the error shows. */
export async function refreshOnConflict(error: unknown): Promise<never> {
  if (hasStatus(error, 409)) await queryClient.invalidateQueries();
  throw error;
}

/** The API's types take a file as text, so the real one goes in through the serializer. */
export function withFile(
  file: File,
  fields: Partial<Record<string, string>> = {},
): { body: { file: string }; bodySerializer: () => FormData } {
  const multipart = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value) multipart.set(name, value);
  }
  multipart.set('file', file);
  return { body: { file: file.name }, bodySerializer: () => multipart };
}
