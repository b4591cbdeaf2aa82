import { MAX_URL_LENGTH } from '../../orgs/webhook/webhook-settings.service.js';
import { Environment } from '../../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { Field, type FieldType } from '../../platform/http/input/field.js';
import { PageQuery, SnakePageQuery } from '../../platform/http/paging.js';
import { IDENTITY_EVENT_TYPES } from '../../platform/outbox/identity-event.js';

export const EVERY_EVENT = '*';

const SUBSCRIPTIONS: string[] = [...IDENTITY_EVENT_TYPES, EVERY_EVENT];
const LISTED_STATUSES = ['active', 'inactive'] as const;

export type ListedStatus = (typeof LISTED_STATUSES)[number];

function subscriptionsProblem(value: unknown): string | undefined {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const allKnown = items.every((item) => typeof item === 'string' && SUBSCRIPTIONS.includes(item));
  if (items.length > 0 && allKnown) return undefined;
  return `must list one or more of ${IDENTITY_EVENT_TYPES.join(', ')}, or ${EVERY_EVENT} for all`;
}

const subscriptions: FieldType = {
  schema: { type: 'array', minItems: 1, items: { type: 'string', enum: SUBSCRIPTIONS } },
  normalize: (value) => (Array.isArray(value) ? [...new Set<unknown>(value)] : value),
  problem: subscriptionsProblem,
};

export class WebhookEndpointRequest {
  @Text({ maxLength: MAX_URL_LENGTH }) url!: string;
  @Field(subscriptions) subscribed_events!: string[];
  @Text({ ...OPTIONAL, maxLength: 1000 }) description?: string;
}

export class WebhookEndpointQuery extends SnakePageQuery {
  @OneOf(LISTED_STATUSES, OPTIONAL) status?: ListedStatus;
  @Text({ ...OPTIONAL, description: 'Part of the URL or the description.' }) query?: string;
}

export class ConsoleWebhookEndpointRequest extends WebhookEndpointRequest {
  @OneOf(Object.values(Environment)) environment!: Environment;
}

export class ConsoleWebhookEndpointQuery extends PageQuery {
  @OneOf(Object.values(Environment), OPTIONAL) environment?: Environment;
  @OneOf(LISTED_STATUSES, OPTIONAL) status?: ListedStatus;
}
