import { ApiProperty } from '@nestjs/swagger';
import { Environment } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullableInstant,
  ApiOneOf,
  MessageResponse,
} from '../../platform/http/responses.js';

const SHOWN_ONCE = { description: 'It is shown only here.' };

export class ApiKeyResponse extends MessageResponse {
  @ApiProperty(SHOWN_ONCE) apiKey!: string;
}

export class IdentityKeyResponse {
  @ApiId() id!: string;
  @ApiProperty() name!: string;
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty({ description: "The key's last characters." }) hint!: string;
  @ApiInstant() createdAt!: Date;
  @ApiNullableInstant() revokedAt!: Date | null;
}

export class NewIdentityKeyResponse extends IdentityKeyResponse {
  @ApiProperty(SHOWN_ONCE) apiKey!: string;
}

export class IdentityKeyPage extends PageResponse {
  @ApiProperty({ type: [IdentityKeyResponse] }) data!: IdentityKeyResponse[];
}

export function toIdentityKeyResponse(key: IdentityKeyResponse): IdentityKeyResponse {
  const { id, name, environment, hint, createdAt, revokedAt } = key;
  return { id, name, environment, hint, createdAt, revokedAt };
}
