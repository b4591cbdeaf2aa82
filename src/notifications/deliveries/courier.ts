import { Injectable } from '@nestjs/common';
import type { ChannelType, NotificationChannel } from '../../platform/database/generated/client.js';
import { EgressClient } from '../../platform/egress/egress-client.js';
import { JSON_HEADERS, signedHeaders } from '../../platform/egress/signed-headers.js';
import { Mailer } from '../../platform/mail/mailer.js';
import { ChannelSecrets } from '../channels/channel-secrets.js';
import { mailOf } from '../formats/mail.js';
import type { Message } from '../formats/message.js';
import { slackBody } from '../formats/slack.js';
import { teamsBody } from '../formats/teams.js';
import { webhookBody } from '../formats/webhook.js';
import { type Failure, failureOfAnswer, failureOfConnection, failureOfMail } from './outcome.js';

const BODIES: Record<Exclude<ChannelType, 'EMAIL'>, (message: Message) => object> = {
  SLACK: slackBody,
  TEAMS: teamsBody,
  WEBHOOK: webhookBody,
};

/** Takes a message to its destination, once. Each method gives undefined if it was accepted. */
@Injectable()
export class Courier {
  constructor(
    private readonly mailer: Mailer,
    private readonly egress: EgressClient,
    private readonly secrets: ChannelSecrets,
  ) {}

  mail(message: Message, address: string): Promise<Failure | undefined> {
    return this.mailer
      .sendNow(message.id, mailOf(message, address), message.createdAt)
      .then(() => undefined, failureOfMail);
  }

  post(message: Message, channel: NotificationChannel): Promise<Failure | undefined> {
    const { id, type, url } = channel;
    if (type === 'EMAIL' || url === null) throw new Error('The channel has no URL.');
    const body = JSON.stringify(BODIES[type](message));
    const headers =
      type === 'WEBHOOK'
        ? signedHeaders(message.id, body, this.secrets.signingSecrets(channel), new Date())
        : JSON_HEADERS;
    return this.egress
      .post(this.secrets.openUrl(id, url), headers, body)
      .then((answer) => failureOfAnswer(answer, new Date()), failureOfConnection);
  }
}
