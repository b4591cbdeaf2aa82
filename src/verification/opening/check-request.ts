import type { FlowMode } from '../../platform/database/generated/enums.js';
import { type FieldError, refuseIfAny } from '../../platform/http/api-error.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { parseInstant } from '../../platform/time/instants.js';
import { CHECKS } from '../checks/catalog.js';
import type { SessionRequest } from '../verification.requests.js';
import { defersEvidence, IMAGE_FIELDS } from '../wanted-evidence.js';

const MAX_SESSION_MS = 30 * DAY_MS;

/** Refuses, before anything is stored or charged, a request whose checks could not run. */
export function checkRequest(
  request: SessionRequest,
  flowMode: FlowMode | undefined,
  nowMs: number,
): void {
  refuseIfAny([
    ...missingInputs(request, defersEvidence(flowMode)),
    ...timeProblems(request, nowMs),
  ]);
}

function* missingInputs(
  { subject, checks }: SessionRequest,
  imagesMayFollow: boolean,
): Iterable<FieldError> {
  if (checks.length === 0) yield { path: 'checks', message: 'must name at least one check' };
  const part = subject.individual ? 'individual' : 'business';
  const given = subject[part] as unknown as Record<string, unknown>;
  for (const type of new Set(checks)) {
    for (const field of CHECKS[type].inputs(subject)) {
      if (imagesMayFollow && field in IMAGE_FIELDS) continue;
      const value = given[field];
      if (typeof value === 'string' ? value.trim() : value) continue;
      yield { path: `subject.${part}.${field}`, message: `is required by the ${type} check` };
    }
  }
}

function* timeProblems(
  { consent, session_expires_at: expiry }: SessionRequest,
  nowMs: number,
): Iterable<FieldError> {
  if ((parseInstant(consent.captured_at) ?? 0) > nowMs + DAY_MS) {
    yield { path: 'consent.captured_at', message: 'must not be in the future' };
  }
  const expiresMs = parseInstant(expiry ?? '');
  if (expiresMs !== undefined && (expiresMs <= nowMs || expiresMs > nowMs + MAX_SESSION_MS)) {
    yield { path: 'session_expires_at', message: 'must be in the future, by 30 days at most' };
  }
}
