import { OneOf, OPTIONAL, Text } from '../platform/http/input/field-types.js';
import { CHANNELS, DIRECTIONS } from '../rules/engine/payment-body.js';

/** The filters of a report. The lists take them too, so that each figure can lead to its rows. */
export interface PaymentFilter {
  direction?: string;
  channel?: string;
  ruleFamily?: string;
}

export function DirectionFilter(): PropertyDecorator {
  return OneOf(DIRECTIONS, { ...OPTIONAL, description: 'UNKNOWN also finds those without one.' });
}

export function ChannelFilter(): PropertyDecorator {
  return OneOf(CHANNELS, { ...OPTIONAL, description: 'CARD also finds card.' });
}

export function RuleFamilyFilter(): PropertyDecorator {
  return Text({ ...OPTIONAL, description: "The family of the alert's primary control." });
}

/** CARD and card are one channel. Its usual spelling comes first. */
export function spellingsOf(channel: string): string[] {
  return CHANNELS.filter((known) => known.toUpperCase() === channel.toUpperCase());
}

/** For a table with a payment's direction and channel. */
export function matchingRoute({ direction, channel }: PaymentFilter): {
  direction?: string;
  channel?: { in: string[] };
} {
  return {
    ...(direction && { direction }),
    ...(channel && { channel: { in: spellingsOf(channel) } }),
  };
}
