import type { Mail } from '../../platform/mail/mailer.js';
import type { Message } from './message.js';

export function mailOf({ title, text, organization, link }: Message, to: string): Mail {
  const footer = `Sent by Maigadi for ${organization}. To change what you get, open Notifications in the console, or ask an admin.`;
  return { to, subject: `[Maigadi] ${title}`, text: `${text}\n\n${link}\n\n${footer}\n` };
}
