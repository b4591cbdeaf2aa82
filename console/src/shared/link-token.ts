import { useSearchParams } from 'react-router';

/** The token of a mailed link. A link cut short still makes a request, which the API refuses. */
export function useLinkToken(): string {
  return useSearchParams()[0].get('token') || 'missing';
}
