import { ApiProperty } from '@nestjs/swagger';
import type { WebhookEndpoint } from '../../platform/database/generated/client.js';
import { EndpointStatus, Environment } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';

export class WebhookEndpointView {
  @ApiProperty() id!: string;
  @ApiId() tenantId!: string;
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty() url!: string;
  @ApiProperty({ type: [String] }) subscribedEvents!: string[];
  @ApiNullable(String) description!: string | null;
  @ApiOneOf(Object.values(EndpointStatus)) status!: EndpointStatus;
  @ApiInstant() createdAt!: string;
}

export class WebhookEndpointWithSecret {
  @ApiProperty() endpoint!: WebhookEndpointView;
  @ApiProperty({ description: 'It is shown only here.' }) signingSecret!: string;
}

export class WebhookEndpointResponse {
  @ApiProperty() data!: WebhookEndpointView;
}

export class WebhookEndpointSecretResponse {
  @ApiProperty() data!: WebhookEndpointWithSecret;
}

export class WebhookEndpointPage extends PageResponse {
  @ApiProperty({ type: [WebhookEndpointView] }) data!: WebhookEndpointView[];
}

export class ConsoleWebhookEndpointResponse extends SuccessResponse {
  @ApiProperty() data!: WebhookEndpointView;
}

export class ConsoleWebhookEndpointSecretResponse extends SuccessResponse {
  @ApiProperty() data!: WebhookEndpointWithSecret;
}

export function toEndpointView(endpoint: WebhookEndpoint): WebhookEndpointView {
  return {
    id: endpoint.id,
    tenantId: endpoint.organizationId,
    environment: endpoint.environment,
    url: endpoint.url,
    subscribedEvents: endpoint.subscribedEvents,
    description: endpoint.description,
    status: endpoint.status,
    createdAt: endpoint.createdAt.toISOString(),
  };
}
