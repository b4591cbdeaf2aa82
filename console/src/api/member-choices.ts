import { nameOf } from '../shared/words';
import { useOrganization } from './organization';

/** The members who have joined, as choices. A viewer can be mentioned, but not given work. */
export function useMemberChoices(
  purpose: 'assign' | 'mention',
): { value: string; label: string }[] {
  const memberships = useOrganization().data?.memberships ?? [];
  return memberships
    .filter(
      ({ role, user }) => !user.invitationPending && (purpose === 'mention' || role !== 'VIEWER'),
    )
    .map(({ user }) => ({ value: user.id, label: nameOf(user) }));
}
