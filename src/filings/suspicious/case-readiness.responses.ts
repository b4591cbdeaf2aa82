import { ApiProperty } from '@nestjs/swagger';
import { ApiNullable } from '../../platform/http/responses.js';
import { Deadline } from '../deadlines/deadline.js';
import { PaymentSummary, Readiness } from '../readiness/readiness.responses.js';
import { FilingResponse } from '../register/filing.responses.js';
import { ContextRequest } from './context.requests.js';
import type { DraftedGrounds } from './narrative.js';

export class Draft implements DraftedGrounds {
  @ApiProperty() reason!: string;
  @ApiProperty() action!: string;
}

export class CaseReadiness extends Readiness {
  @ApiProperty({ description: 'What has been entered.' }) context!: ContextRequest;
  @ApiProperty({ description: 'Stands in for a narrative or action that is not entered.' })
  draft!: Draft;
  @ApiProperty({ type: [PaymentSummary], description: "The case's payments that are left out." })
  omittedTransactions!: PaymentSummary[];
  @ApiNullable(Deadline, 'Null before suspicion is confirmed, and once it is submitted.')
  deadline!: Deadline | null;
  @ApiNullable(FilingResponse, "The case's filing that is still owed, or else its latest.")
  filing!: FilingResponse | null;
  @ApiProperty({ description: 'The report now differs from that filing.' })
  changedSinceFiling!: boolean;
}
