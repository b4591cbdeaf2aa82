import type { Schemas } from '../api/client';

export type Channel = Schemas['ChannelView'];
export type EventType = Schemas['EmailPreference']['eventType'];

export const INBOX = '/api/v1/notifications';
export const CHANNELS = '/api/v1/notifications/channels';

export const EVENT_LABELS: Record<EventType, string> = {
  ALERT_CREATED: 'An alert is opened',
  ALERT_ESCALATED: 'An alert is escalated',
  CASE_CREATED: 'A case is opened',
  CASE_ASSIGNED: 'A case is assigned',
  CASE_STATUS_CHANGED: 'A case changes status',
  CASE_MENTIONED: 'A note mentions a member',
  INTEGRATION_FAILED: 'An integration fails',
};

export const EVENT_CHOICES = Object.entries(EVENT_LABELS).map(([value, label]) => ({
  value,
  label,
}));

/** An empty number field holds text. */
export function severityOf(value: number | string): number | null {
  return value === '' ? null : Number(value);
}
