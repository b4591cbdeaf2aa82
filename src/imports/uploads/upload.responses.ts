import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ApiCount, ApiId, ApiInstant, SuccessResponse } from '../../platform/http/responses.js';
import { ProfileResponse } from '../profiles/profile.responses.js';

export class LayoutResponse {
  @ApiProperty({ example: 'utf-8' }) encoding!: string;
  @ApiProperty({ description: 'If names look wrong, upload again with `encoding`.' })
  encodingIsGuess!: boolean;
  @ApiProperty({ example: ',' }) delimiter!: string;
  @ApiProperty({ example: 'CRLF' }) lineEnds!: string;
  @ApiCount('Counted from 1. 0 if the file has no header.') headerLine!: number;
}

export class InspectResponse extends SuccessResponse {
  @ApiId() uploadToken!: string;
  @ApiInstant('The file is deleted then, unless it has a run.') expiresAt!: Date;
  @ApiProperty({ type: [String] }) headers!: string[];
  @ApiProperty({
    type: 'array',
    items: { type: 'object', additionalProperties: { type: 'string' } },
  })
  sampleRows!: Record<string, string>[];
  @ApiProperty() layout!: LayoutResponse;
  @ApiProperty() suggestedMappingProfile!: ProfileResponse;
}

export class ImportField {
  @ApiProperty({ example: 'sender.accountNumber' }) name!: string;
  @ApiProperty() label!: string;
  @ApiProperty() description!: string;
  @ApiProperty() required!: boolean;
  @ApiPropertyOptional({ type: [String] }) choices?: readonly string[];
}

export class ImportFieldList extends SuccessResponse {
  @ApiProperty({ type: [ImportField] }) data!: readonly ImportField[];
}
