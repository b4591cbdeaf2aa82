import { ApiProperty } from '@nestjs/swagger';
import { PageResponse } from '../../platform/http/paging.js';
import { ApiId, ApiInstant, ApiNullable } from '../../platform/http/responses.js';

export class DispositionResponse {
  @ApiId() id!: string;
  @ApiProperty() customerId!: string;
  @ApiProperty() screenedName!: string;
  @ApiProperty() list!: string;
  @ApiProperty() listedName!: string;
  @ApiProperty({ description: 'The alert or verification on which it was cleared.' })
  sourceId!: string;
  @ApiNullable(String) reason!: string | null;
  @ApiProperty() clearedBy!: string;
  @ApiInstant() createdAt!: Date;
}

export class DispositionPage extends PageResponse {
  @ApiProperty({ type: [DispositionResponse] }) data!: DispositionResponse[];
}
