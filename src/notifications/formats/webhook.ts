import type { Message } from './message.js';

/** The envelope that Standard Webhooks suggests. */
export function webhookBody(message: Message): object {
  const { id, type, title, text, organization, link, severity, eventCount, createdAt } = message;
  return {
    id,
    type,
    timestamp: createdAt,
    data: { eventType: type, title, message: text, organization, link, severity, eventCount },
  };
}
