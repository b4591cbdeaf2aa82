import type { NotificationDelivery } from '../../platform/database/generated/client.js';
import { clip } from '../../platform/text/clip.js';
import { wordingOf } from '../digest-wording.js';

/** Even with every character escaped, this fits the 3,000 of a Slack section. */
const MAX_TEXT_LENGTH = 500;
const MAX_NAME_LENGTH = 100;

/** What a delivery says. `text` and `organization` hold names that users chose. */
export interface Message {
  id: string;
  type: string;
  title: string;
  text: string;
  organization: string;
  link: string;
  severity: number | null;
  eventCount: number;
  createdAt: Date;
}

export function toMessage(
  delivery: NotificationDelivery,
  organizationName: string,
  publicUrl: string,
): Message {
  const { id, type, severity, eventCount, createdAt } = delivery;
  const { title, message, path } = wordingOf(delivery);
  return {
    id,
    type,
    title,
    text: oneLine(message, MAX_TEXT_LENGTH),
    organization: oneLine(organizationName, MAX_NAME_LENGTH),
    link: `${publicUrl}${path}`,
    severity,
    eventCount,
    createdAt,
  };
}

/** A line break or a change of direction in a name could pass for a line of our own. */
function oneLine(text: string, maxLength: number): string {
  return clip(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' '), maxLength);
}
