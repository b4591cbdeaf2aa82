import type { FullAlert } from '../../alerts/alert.responses.js';
import { holdsPayment, watchlistHitsOf } from '../../alerts/findings.js';
import type { AlertStatus } from '../../platform/database/generated/enums.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { requireSanctionsAuthority } from '../../screening/dispositions/sanctions-authority.js';
import { isSanctionsHit } from '../../screening/hit.js';
import type { WorkRequest } from './workflow.requests.js';

/** Whether this move would let a sanctions hit through, or silence it. */
export function overridesSanctions(
  alert: FullAlert,
  status: AlertStatus,
  request: WorkRequest,
): boolean {
  if (!watchlistHitsOf(alert).some(isSanctionsHit)) return false;
  const releases =
    status === 'RESOLVED' && request.paymentDecision === 'ALLOW' && holdsPayment(alert);
  return releases || status === 'FALSE_POSITIVE';
}

/** A lead may, with a reason, and never along with other alerts. */
export function checkSanctionsOverride(
  member: Member,
  request: WorkRequest,
  isAlone: boolean,
): void {
  requireSanctionsAuthority(member, reasonOf(request), 'outcomeReason');
  if (isAlone) return;
  throw ApiError.conflict(
    'sanctions_hit',
    'A sanctions hit is released or cleared one payment at a time. Close its alert by itself.',
  );
}

export function reasonOf({
  outcomeReason,
  outcomeContext,
  notes,
}: WorkRequest): string | undefined {
  return [outcomeReason, outcomeContext, notes].find((text) => text?.trim());
}
