import { isIP } from 'node:net';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher } from '../crypto/field-cipher.js';
import type { PrismaTransaction } from '../database/database.js';
import { Log } from '../logging/log.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../outbox/outbox.js';
import { DAY_MS } from '../time/durations.js';
import { createMailTransport, type MailTransport } from './mail-transport.js';

const MAIL_REQUESTED = 'mail.requested';
const ENCRYPTION = { ownerId: 'installation', purpose: 'mail' };
const GIVE_UP_AFTER_MS = 3 * DAY_MS;

/** Plain text only, so nothing that a user typed can become markup. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

/** Sends mail through the outbox: only if the transaction commits, and again if sending fails. */
@Injectable()
export class Mailer implements Subscriber, OnModuleInit {
  readonly name = 'mail';
  readonly eventTypes = [MAIL_REQUESTED];
  readonly eventsPerJob = 1;
  private readonly transport: MailTransport;

  constructor(
    private readonly outbox: Outbox,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.transport = createMailTransport(settings);
  }

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  /** It waits encrypted, since it may hold a live link. */
  send(tx: PrismaTransaction, mail: Mail): Promise<void> {
    const payload = {
      mail: this.cipher.encrypt(JSON.stringify(mail), ENCRYPTION),
      atMs: Date.now(),
    };
    return this.outbox.publish(tx, null, { type: MAIL_REQUESTED, payload });
  }

  async handle({ id, payload }: DeliveredEvent): Promise<void> {
    const date = new Date(Number(payload.atMs));
    if (Date.now() - date.getTime() > GIVE_UP_AFTER_MS) {
      return this.log.error('A mail could not be sent for three days, and is dropped', {
        eventId: id,
      });
    }
    const mail = JSON.parse(this.cipher.decrypt(String(payload.mail), ENCRYPTION)) as Mail;
    await this.sendNow(id, mail, date);
  }

  /** One attempt, for a caller that keeps its own record and retries under the same id. */
  async sendNow(id: string, { to, subject, text }: Mail, date: Date): Promise<void> {
    const domain = this.domain();
    await this.transport.deliver(id, {
      from: this.settings.mailFrom ?? `Maigadi <no-reply@${domain}>`,
      to: { name: '', address: to },
      messageId: `<${id}@${domain}>`,
      subject,
      text,
      date,
    });
  }

  private domain(): string {
    const { hostname } = new URL(this.settings.publicUrl);
    return isIP(hostname.replace(/[[\]]/g, '')) ? 'localhost' : hostname;
  }
}
