import { ApiProperty } from '@nestjs/swagger';
import {
  ListedSide,
  type OwnEntry,
  OwnEntryType,
} from '../../platform/database/generated/client.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { ENTRY_ACTIONS } from './own-entry.requests.js';

export class OwnEntryResponse {
  @ApiId() id!: string;
  @ApiOneOf(Object.values(OwnEntryType)) type!: OwnEntryType;
  @ApiProperty({ description: 'A BVN is masked.' }) value!: string;
  @ApiNullable(String) bankCode!: string | null;
  @ApiOneOf(Object.values(ListedSide)) side!: ListedSide;
  @ApiNullable(String) list!: string | null;
  @ApiOneOf(ENTRY_ACTIONS) action!: string;
  @ApiProperty() reason!: string;
  @ApiNullableInstant() expiresAt!: Date | null;
  @ApiProperty() createdBy!: string;
  @ApiInstant() createdAt!: Date;
  @ApiNullableInstant() removedAt!: Date | null;
}

export class SingleOwnEntryResponse extends SuccessResponse {
  @ApiProperty() data!: OwnEntryResponse;
}

export class OwnEntryPage extends PageResponse {
  @ApiProperty({ type: [OwnEntryResponse] }) data!: OwnEntryResponse[];
}

export class UploadCounts {
  @ApiProperty({ type: 'integer' }) added!: number;
  @ApiProperty({ type: 'integer', description: 'Listed before, with other terms.' })
  changed!: number;
  @ApiProperty({ type: 'integer' }) unchanged!: number;
}

export class OwnUploadResponse extends SuccessResponse {
  @ApiProperty() data!: UploadCounts;
}

export function toOwnEntryResponse(entry: OwnEntry): OwnEntryResponse {
  const {
    organizationId: _organization,
    key: _key,
    revision: _revision,
    addedIn: _addedIn,
    ...shown
  } = entry;
  return { ...shown, action: entry.action ?? 'NONE' };
}
