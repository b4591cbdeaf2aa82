import { LEADS, type Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';

/** Letting a sanctions hit through, or silencing it, needs a lead and a reason on record. */
export function requireSanctionsAuthority(
  member: Member,
  reason: string | undefined,
  reasonField: string,
): void {
  if (!LEADS.includes(member.role)) {
    throw ApiError.forbidden(
      'sanctions_hit',
      'Only an ADMIN or RISK_LEAD may release or clear a sanctions hit. Escalate it.',
    );
  }
  if (!reason?.trim()) {
    throw ApiError.invalidField(reasonField, 'is required to release or clear a sanctions hit');
  }
}
