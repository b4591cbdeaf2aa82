import { ROLES } from '../../orgs/membership.responses.js';
import { MAX_URL_LENGTH } from '../../orgs/webhook/webhook-settings.service.js';
import { ChannelStatus, ChannelType, type Role } from '../../platform/database/generated/enums.js';
import {
  Each,
  emailAddress,
  Flag,
  ListOf,
  Nested,
  numberIn,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
  Uuid,
} from '../../platform/http/input/field-types.js';
import { Field } from '../../platform/http/input/field.js';
import { EVENT_TYPES, type EventType, isEventType } from '../notice.js';

export const CHANNEL_TYPES: readonly ChannelType[] = Object.values(ChannelType);
export const CHANNEL_STATUSES: readonly ChannelStatus[] = Object.values(ChannelStatus);

const MAX_NAME_LENGTH = 120;
const MAX_RECIPIENTS = 20;
const MAX_SUBSCRIPTIONS = 100;

const channelName = textThat(
  `a name of at most ${MAX_NAME_LENGTH} characters`,
  (text) => text.trim() !== '' && text.length <= MAX_NAME_LENGTH,
);
const eventType = textThat(`one of ${EVENT_TYPES.join(', ')}`, isEventType);

function MinimumSeverity(): PropertyDecorator {
  const score = numberIn('integer', { min: 0, max: 100 });
  return Field(
    {
      schema: { type: 'integer', minimum: 0, maximum: 100, nullable: true },
      keepsNull: true,
      problem: (value) => (value === null ? undefined : score.problem(value)),
    },
    { ...OPTIONAL, description: 'The lowest risk score that is sent. Null sends all.' },
  );
}

export class ChannelConfig {
  @Text({
    ...OPTIONAL,
    maxLength: MAX_URL_LENGTH,
    description: 'For SLACK, TEAMS and WEBHOOK. It is never returned.',
  })
  url?: string;

  @Each(emailAddress, { ...OPTIONAL, maxItems: MAX_RECIPIENTS, description: 'For EMAIL.' })
  recipients?: string[];
}

export class SubscriptionRequest {
  @OneOf(EVENT_TYPES, OPTIONAL) eventType?: EventType;
  @OneOf(ROLES, OPTIONAL) role?: Role;
  @Uuid(OPTIONAL) userId?: string;
  @Flag(OPTIONAL) enabled?: boolean;
  @MinimumSeverity() minimumSeverity?: number | null;
}

class ChannelOptions {
  @OneOf(CHANNEL_STATUSES, OPTIONAL) status?: ChannelStatus;
  @Flag(OPTIONAL) routingEnabled?: boolean;
  @MinimumSeverity() minimumSeverity?: number | null;

  @Each(eventType, { ...OPTIONAL, maxItems: 50, description: 'Empty allows every type.' })
  allowedEventTypes?: EventType[];

  @Nested(ChannelConfig, OPTIONAL) config?: ChannelConfig;
}

export class NewChannelRequest extends ChannelOptions {
  @OneOf(CHANNEL_TYPES) type!: ChannelType;
  @Field(channelName) name!: string;

  @ListOf(SubscriptionRequest, { ...OPTIONAL, maxItems: MAX_SUBSCRIPTIONS })
  subscriptions?: SubscriptionRequest[];
}

export class ChannelChangeRequest extends ChannelOptions {
  @OneOf(CHANNEL_TYPES, OPTIONAL) type?: ChannelType;
  @Field(channelName, OPTIONAL) name?: string;
}

export class SubscriptionsRequest {
  @ListOf(SubscriptionRequest, {
    maxItems: MAX_SUBSCRIPTIONS,
    description: 'With none, the channel gets all that it allows.',
  })
  subscriptions!: SubscriptionRequest[];
}
