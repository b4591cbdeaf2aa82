import fs from 'node:fs/promises';
import path from 'node:path';
import nodemailer, { type SendMailOptions } from 'nodemailer';
import type { Settings } from '../config/settings.js';

const SMTP_TIMEOUT_MS = 8_000;

export interface MailTransport {
  /** `id` is the same when a message is tried again. */
  deliver(id: string, message: SendMailOptions): Promise<void>;
}

export function createMailTransport(settings: Settings): MailTransport {
  return settings.smtpUrl ? smtpTransport(settings.smtpUrl) : fileTransport(settings.mailDir);
}

function smtpTransport(url: string): MailTransport {
  const transport = nodemailer.createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  return { deliver: async (_id, message) => void (await transport.sendMail(message)) };
}

/** Writes `.eml` files, whose names sort by time. They hold live links, so only the owner reads them. */
function fileTransport(folder: string): MailTransport {
  const transport = nodemailer.createTransport({
    streamTransport: true,
    buffer: true,
    newline: 'windows',
  });
  return {
    deliver: async (id, options) => {
      const { message } = await transport.sendMail(options);
      const stamp = new Date(options.date ?? Date.now()).toISOString().replace(/\D/g, '');
      const draft = path.join(folder, `.${id}.tmp`);
      await fs.mkdir(folder, { recursive: true, mode: 0o700 });
      await fs.writeFile(draft, message, { mode: 0o600 });
      await fs.rename(draft, path.join(folder, `${stamp}-${id}.eml`));
    },
  };
}
