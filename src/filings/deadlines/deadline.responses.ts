import { ApiProperty } from '@nestjs/swagger';
import { FilingKind } from '../../platform/database/generated/enums.js';
import { ApiNullable, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { Deadline } from './deadline.js';

const TASKS = ['generate', 'submit', 'correct'] as const;

export class OpenDeadline extends Deadline {
  @ApiOneOf(Object.values(FilingKind)) kind!: FilingKind;
  @ApiOneOf(TASKS) task!: (typeof TASKS)[number];
  @ApiProperty({ example: 'Submit STR-000042', description: 'It names no customer.' })
  summary!: string;
  @ApiNullable(String) caseId!: string | null;
  @ApiNullable(String) filingId!: string | null;
}

export class DeadlineList extends SuccessResponse {
  @ApiProperty({ type: [OpenDeadline], description: 'The soonest first.' }) data!: OpenDeadline[];
}
