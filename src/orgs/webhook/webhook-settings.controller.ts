import { Body, Controller, Patch, Post } from '@nestjs/common';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { Field, type FieldType } from '../../platform/http/input/field.js';
import { ApiNullable, MessageResponse, SuccessResponse } from '../../platform/http/responses.js';
import { MAX_URL_LENGTH, WebhookSettingsService } from './webhook-settings.service.js';

const clearableUrl: FieldType = {
  schema: { type: String, nullable: true, maxLength: MAX_URL_LENGTH },
  keepsNull: true,
  normalize: (value) => (typeof value === 'string' ? value.trim() || null : value),
  problem: (value) =>
    value === null || (typeof value === 'string' && value.length <= MAX_URL_LENGTH)
      ? undefined
      : `must be a URL of at most ${MAX_URL_LENGTH} characters`,
};

class WebhookRequest {
  @Field(clearableUrl, { description: 'Empty or null clears it.' }) webhookUrl!: string | null;
}

class WebhookResponse extends MessageResponse {
  @ApiNullable(String) webhookUrl!: string | null;
  @ApiPropertyOptional({ description: 'Only when this made the first secret.' })
  webhookSecret?: string;
}

class WebhookSecretResponse extends SuccessResponse {
  @ApiProperty({ description: 'It is shown only here.' }) webhookSecret!: string;
}

@Controller('api/v1/orgs/webhook')
export class WebhookSettingsController {
  constructor(private readonly webhook: WebhookSettingsService) {}

  @Patch()
  @RequireLogin(...LEADS)
  @Endpoint('Set or clear the URL for callbacks', WebhookResponse)
  async setUrl(
    @Caller() member: Member,
    @Body() { webhookUrl }: WebhookRequest,
  ): Promise<WebhookResponse> {
    const secret = await this.webhook.setUrl(member, webhookUrl);
    const message = webhookUrl ? 'The webhook URL is saved.' : 'The webhook URL is cleared.';
    return { success: true, message, webhookUrl, ...secret };
  }

  @Post('rotate-secret')
  @RequireLogin('ADMIN')
  @Endpoint(
    'Replace the signing secret. The old one also signs for 24 hours',
    WebhookSecretResponse,
  )
  async rotateSecret(@Caller() member: Member): Promise<WebhookSecretResponse> {
    return { success: true, webhookSecret: await this.webhook.rotateSecret(member) };
  }
}
