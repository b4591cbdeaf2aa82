import type { FullAlert } from '../../alerts/alert.responses.js';
import { hasSanctionsHit, holdsPayment, watchlistHitsOf } from '../../alerts/findings.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { requireSanctionsAuthority } from '../../screening/dispositions/sanctions-authority.js';
import { isSanctionsHit } from '../../screening/hit.js';
import type { WorkRequest } from './workflow.requests.js';

/** Whether a member asked for one alert by itself, or for several with it among them. */
export type Reach = 'one' | 'several';

export function asksForRelease({
  status,
  paymentDecision,
}: WorkRequest & { status?: string }): boolean {
  return status === 'FALSE_POSITIVE' || (status === 'RESOLVED' && paymentDecision === 'ALLOW');
}

/** Letting a sanctions hit through, or silencing it, takes a lead, a reason and one alert at a time. */
export function checkSanctionsRule(
  alert: FullAlert,
  member: Member,
  request: WorkRequest & { status: string },
  reach: Reach,
): void {
  const releases = asksForRelease(request) && holdsPayment(alert);
  if (!hasSanctionsHit(alert) || !(releases || request.status === 'FALSE_POSITIVE')) return;
  requireSanctionsAuthority(member, reasonOf(request), 'outcomeReason');
  if (reach === 'several') {
    const detail =
      'A sanctions hit is released or cleared one payment at a time. Close its alert by itself.';
    throw ApiError.conflict('sanctions_hit', detail);
  }
  if (
    releases &&
    watchlistHitsOf(alert).some((hit) => isSanctionsHit(hit) && hit.matchType === 'WALLET')
  ) {
    throw ApiError.conflict(
      'sanctioned_wallet',
      'A payment with a sanctioned wallet can only be stopped.',
    );
  }
}

export function reasonOf({
  outcomeReason,
  outcomeContext,
  notes,
}: WorkRequest): string | undefined {
  return [outcomeReason, outcomeContext, notes].find((text) => text?.trim());
}
