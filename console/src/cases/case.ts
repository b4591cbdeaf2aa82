import { api, change, refreshOnConflict, type Schemas } from '../api/client';

export type Case = Schemas['CaseDetail'];

export function changeCase({ id }: Case, body: Schemas['CaseChangeRequest']): Promise<unknown> {
  return change(api.PATCH('/api/v1/cases/{id}', { params: { path: { id } }, body })).catch(
    refreshOnConflict,
  );
}

export function markRead({ id }: Case, body: Schemas['ReadStateRequest']): Promise<unknown> {
  return change(api.POST('/api/v1/cases/{id}/read-state', { params: { path: { id } }, body }));
}

/** Marks go just past the newest item on the screen, so that a later one stays unread. */
export function justAfter(items: { createdAt: string }[]): string {
  return new Date(
    Math.max(0, ...items.map(({ createdAt }) => Date.parse(createdAt))) + 1,
  ).toISOString();
}
