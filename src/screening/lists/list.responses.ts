import { ApiProperty } from '@nestjs/swagger';
import { LoadStatus } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
} from '../../platform/http/responses.js';
import { CoverageGap } from '../hit.responses.js';
import { LIST_KINDS, PARTY_TYPES } from '../listed-party.js';

export class ListLoadResponse {
  @ApiId() id!: string;
  @ApiNullable(String, 'Null when the file was not recognised.') listKey!: string | null;
  @ApiProperty() source!: string;
  @ApiOneOf(Object.values(LoadStatus)) status!: LoadStatus;
  @ApiNullable(Number, 'Set when it changed the list.') version!: number | null;
  @ApiNullable(String, 'Why it was refused.') reason!: string | null;
  @ApiProperty({ type: [String] }) notes!: string[];
  @ApiProperty({ type: 'integer' }) entryCount!: number;
  @ApiProperty({ type: 'integer' }) added!: number;
  @ApiProperty({ type: 'integer' }) changed!: number;
  @ApiProperty({ type: 'integer' }) removed!: number;
  @ApiInstant() startedAt!: Date;
}

export class ListLoadPage extends PageResponse {
  @ApiProperty({ type: [ListLoadResponse] }) data!: ListLoadResponse[];
}

export class ListStatus {
  @ApiProperty() key!: string;
  @ApiProperty() title!: string;
  @ApiProperty() format!: string;
  @ApiProperty({ type: 'integer' }) entryCount!: number;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiNullableInstant('The date in the file.') publishedAt!: Date | null;
  @ApiInstant('When it was last known to be current.') freshAt!: Date;
  @ApiProperty() stale!: boolean;
  @ApiNullable(String, 'Why its latest load was refused, if it was.') refusal!: string | null;
}

export class ListsResponse {
  @ApiProperty({ type: [ListStatus] }) data!: ListStatus[];
  @ApiProperty({ type: 'integer' }) staleAfterDays!: number;
  @ApiProperty({ type: [CoverageGap], description: 'Of the checks that are switched on.' })
  coverageGaps!: CoverageGap[];
}

export class ListChange {
  @ApiId() watchlistId!: string;
  @ApiProperty() externalId!: string;
  @ApiProperty() name!: string;
  @ApiOneOf(['ADDED', 'CHANGED', 'REMOVED']) change!: string;
}

export class ListChangePage extends PageResponse {
  @ApiProperty({ type: [ListChange] }) data!: ListChange[];
}

class ListedNameResponse {
  @ApiProperty() text!: string;
  @ApiOneOf(['primary', 'alias', 'weak']) kind!: string;
}

class DateRangeResponse {
  @ApiProperty({ format: 'date' }) from!: string;
  @ApiProperty({ format: 'date' }) to!: string;
}

class ListedWalletResponse {
  @ApiProperty() address!: string;
  @ApiProperty() asset!: string;
}

class ListedDetailResponse {
  @ApiProperty() label!: string;
  @ApiProperty() value!: string;
}

export class ListEntryResponse {
  @ApiId() id!: string;
  @ApiProperty() list!: string;
  @ApiProperty() listTitle!: string;
  @ApiProperty({ description: "The publisher's id." }) externalId!: string;
  @ApiOneOf(['CURRENT', 'CHANGED', 'REMOVED'], 'What has become of this edition of the entry.')
  state!: string;
  @ApiOneOf(LIST_KINDS) kind!: string;
  @ApiProperty({ type: String, enum: PARTY_TYPES, nullable: true }) type!: string | null;
  @ApiProperty({ type: [ListedNameResponse] }) names!: ListedNameResponse[];
  @ApiProperty({ type: [DateRangeResponse] }) birthDates!: DateRangeResponse[];
  @ApiProperty({ type: [String] }) countries!: string[];
  @ApiProperty({ type: [ListedWalletResponse] }) wallets!: ListedWalletResponse[];
  @ApiProperty({ type: [String] }) programs!: string[];
  @ApiProperty({ type: [ListedDetailResponse] }) details!: ListedDetailResponse[];
}

export class SingleListEntryResponse {
  @ApiProperty() data!: ListEntryResponse;
}
