import { ApiProperty } from '@nestjs/swagger';
import { ApiId, SuccessResponse } from '../../platform/http/responses.js';
import { RuleImpact } from '../impact.responses.js';

export class ShadowResults extends RuleImpact {
  @ApiId() ruleId!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
}

export class ShadowResultsResponse extends SuccessResponse {
  @ApiProperty() data!: ShadowResults;
}
