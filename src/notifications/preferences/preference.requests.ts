import { Flag, ListOf, OneOf } from '../../platform/http/input/field-types.js';
import { EVENT_TYPES, type EventType } from '../notice.js';

export class PreferenceChange {
  @OneOf(EVENT_TYPES) eventType!: EventType;
  @Flag() enabled!: boolean;
}

export class PreferencesRequest {
  @ListOf(PreferenceChange, {
    maxItems: 50,
    description: 'Types that are left out stay as they are.',
  })
  preferences!: PreferenceChange[];
}
