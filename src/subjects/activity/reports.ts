// What each kind of report means for a subject.
import { ApiError } from '../../platform/http/api-error.js';
import type { IdentityEventType } from '../../platform/outbox/identity-event.js';
import { type Concern, LEVEL_STARTS, PEP_HIT, SANCTIONS_HIT } from '../risk.js';
import { DIRECTOR_CHANGE } from '../standing.js';
import type {
  AccessEventRequest,
  ActivityRequest,
  DirectorChangeRequest,
  ScreeningEventRequest,
  SecurityEventRequest,
} from './activity.requests.js';
import type { RecentActivity } from './recent-activity.js';

const REPORTED_LEVELS = new Map([...Object.entries(LEVEL_STARTS), ['critical', 90]]);

export interface Report {
  type: IdentityEventType;
  /** What is kept of the request. */
  body: ActivityRequest;
  summary: string;
  /** What webhooks are told. */
  announced: object;
  remembered?: keyof RecentActivity;
  /** By topic. */
  concerns?: Record<string, Concern[]>;
  /** Someone who now belongs to the business, and is to be screened. */
  newcomer?: string;
}

export function accessReport(body: AccessEventRequest): Report {
  const succeeded = body.outcome === 'success';
  return {
    type: 'identity.access.recorded',
    body,
    summary: succeeded ? 'Logged in.' : 'Failed to log in.',
    announced: { outcome: body.outcome },
    remembered: succeeded ? 'logins' : 'failedLogins',
  };
}

export function securityReport({ reset_url: resetUrl, ...body }: SecurityEventRequest): Report {
  const isReset = body.event_type === 'password.reset';
  if (resetUrl && !isReset)
    throw ApiError.invalidField('reset_url', 'goes only with password.reset');
  return {
    type: 'identity.security.recorded',
    body,
    summary: isReset ? 'Reset the password.' : 'Changed the PIN.',
    announced: { event_type: body.event_type },
    remembered: 'credentialChanges',
  };
}

export function screeningReport(body: ScreeningEventRequest): Report {
  const { sanctions_hit, pep_hit, list_name: list, screening_provider: provider } = body;
  const source = `${provider || 'Outside screening'} reports`;
  const onList = list ? ` on ${list}` : '';
  const sanctions: Concern = {
    code: SANCTIONS_HIT,
    message: `${source} a sanctions hit${onList}.`,
    weight: 90,
    verdict: 'review',
  };
  const pep: Concern = { code: PEP_HIT, message: `${source} a PEP hit${onList}.`, weight: 40 };
  const weight = reportedRisk(body);
  const concerns = {
    ...(sanctions_hit !== undefined && { reported_sanctions: sanctions_hit ? [sanctions] : [] }),
    ...(pep_hit !== undefined && { reported_pep: pep_hit ? [pep] : [] }),
    ...(weight !== undefined && {
      reported_risk: [{ code: 'reported_risk', message: `${source} a risk of ${weight}.`, weight }],
    }),
  };
  const messages = Object.values(concerns).flatMap((some) => some.map(({ message }) => message));
  return {
    type: 'identity.screening.recorded',
    body,
    summary: messages.join(' ') || `${source} no hit.`,
    announced: { sanctions_hit, pep_hit },
    concerns,
  };
}

export function directorReport(body: DirectorChangeRequest): Report {
  const { action, director_name: name } = body;
  const message = `${name ? `The director ${name}` : 'A director'} was ${action}.`;
  return {
    type: 'identity.director.changed',
    body,
    summary: message,
    announced: { action },
    remembered: 'directorChanges',
    concerns: { [DIRECTOR_CHANGE]: [{ code: 'director_changed', message, weight: 20 }] },
    newcomer: action === 'removed' ? undefined : name?.trim() || undefined,
  };
}

function reportedRisk({
  risk_level: level,
  risk_score: score,
}: ScreeningEventRequest): number | undefined {
  if (!level) return score;
  const start = REPORTED_LEVELS.get(level.toLowerCase());
  if (start === undefined) {
    throw ApiError.invalidField(
      'risk_level',
      `must be one of ${[...REPORTED_LEVELS.keys()].join(', ')}`,
    );
  }
  return Math.max(start, score ?? 0);
}
