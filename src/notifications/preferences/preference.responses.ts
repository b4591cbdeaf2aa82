import { ApiProperty } from '@nestjs/swagger';
import type { NotificationPreference } from '../../platform/database/generated/client.js';
import { ApiNullableInstant, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { EVENT_TYPES, type EventType } from '../notice.js';

export class EmailPreference {
  @ApiOneOf(EVENT_TYPES) eventType!: EventType;
  @ApiOneOf(['EMAIL']) channelType!: 'EMAIL';
  @ApiProperty() enabled!: boolean;
  @ApiOneOf(['default', 'user']) source!: 'default' | 'user';
  @ApiNullableInstant() updatedAt!: Date | null;
}

export class EmailPreferences {
  @ApiOneOf(['EMAIL']) channelType!: 'EMAIL';
  @ApiProperty({ enum: EVENT_TYPES, isArray: true }) availableEventTypes!: EventType[];
  @ApiProperty({ type: [EmailPreference] }) preferences!: EmailPreference[];
}

export class EmailPreferencesResponse extends SuccessResponse {
  @ApiProperty() data!: EmailPreferences;
}

export function toEmailPreferences(stored: NotificationPreference[]): EmailPreferences {
  const preferences = EVENT_TYPES.map((eventType): EmailPreference => {
    const own = stored.find((one) => one.eventType === eventType);
    return {
      eventType,
      channelType: 'EMAIL',
      enabled: own?.enabled ?? true,
      source: own ? 'user' : 'default',
      updatedAt: own?.updatedAt ?? null,
    };
  });
  return { channelType: 'EMAIL', availableEventTypes: [...EVENT_TYPES], preferences };
}
