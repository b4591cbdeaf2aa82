import { ApiProperty } from '@nestjs/swagger';
import { ApiCount, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { Outcomes } from '../outcomes.js';

const KINDS = ['rule', 'control'] as const;

export class RulePerformance extends Outcomes {
  @ApiProperty() ruleId!: string;
  @ApiOneOf(KINDS) kind!: (typeof KINDS)[number];
  @ApiProperty() name!: string;
  @ApiCount('Payments on which it fired, with or without an alert.') hits!: number;
}

export class PerformanceResponse extends SuccessResponse {
  @ApiProperty({ example: '2026-03-01' }) startDate!: string;
  @ApiProperty({ example: '2026-03-30' }) endDate!: string;
  @ApiProperty({ type: [RulePerformance] }) data!: RulePerformance[];
}
