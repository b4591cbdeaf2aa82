import type { Environment } from '../../platform/database/generated/enums.js';
import type { KeyHolder, Member } from '../../platform/http/access.js';

export type WebhookCaller = KeyHolder | Member;

/** Which endpoints are meant: an organization's, in one environment or in both. */
export interface Reach {
  organizationId: string;
  environment?: Environment;
}

/** A key reaches only its own environment. A member reaches both, unless one is chosen. */
export function reachOf(caller: WebhookCaller, chosen?: Environment): Reach {
  const environment = 'environment' in caller ? caller.environment : chosen;
  return { organizationId: caller.organizationId, ...(environment && { environment }) };
}
