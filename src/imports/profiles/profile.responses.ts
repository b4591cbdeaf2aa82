import { ApiProperty } from '@nestjs/swagger';
import { ApiNullable, ApiNullableInstant, SuccessResponse } from '../../platform/http/responses.js';
import { ReadingSettings } from '../reading/settings.requests.js';
import type { Profile } from './profile.js';

export class ProfileResponse extends ReadingSettings {
  @ApiNullable(String, 'Null for a suggestion that is not saved.') id!: string | null;
  @ApiProperty() name!: string;
  @ApiNullable(String) sourceKey!: string | null;
  @ApiProperty() headerSignature!: string;
  @ApiProperty() delimiter!: string;
  @ApiProperty({ type: [String] }) sampleHeaders!: string[];
  @ApiNullableInstant() lastUsedAt!: Date | null;
}

export class OneProfileResponse extends SuccessResponse {
  @ApiProperty() data!: ProfileResponse;
}

export class ProfileList extends SuccessResponse {
  @ApiProperty({ type: [ProfileResponse] }) data!: ProfileResponse[];
}

type Shown = Omit<Profile, 'id' | 'organizationId' | 'createdAt'> & { id: string | null };

export function toProfileResponse(profile: Shown): ProfileResponse {
  const { id, name, sourceKey, headerSignature, delimiter, sampleHeaders, lastUsedAt } = profile;
  return {
    id,
    name,
    sourceKey,
    headerSignature,
    delimiter,
    sampleHeaders,
    lastUsedAt,
    ...profile.settings,
  };
}
