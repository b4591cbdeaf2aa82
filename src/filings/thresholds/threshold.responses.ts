import { ApiProperty } from '@nestjs/swagger';
import { PageResponse } from '../../platform/http/paging.js';
import { ApiCount, ApiNullable, ApiOneOf } from '../../platform/http/responses.js';
import { Deadline } from '../deadlines/deadline.js';
import { PaymentSummary } from '../readiness/readiness.responses.js';
import { type Reportable, THRESHOLD_KINDS } from './reportable.repository.js';

export class ReportablePayment extends PaymentSummary {
  @ApiOneOf([...THRESHOLD_KINDS, 'UNCHECKED']) kind!: Reportable['kind'];
  @ApiNullable(String, 'Of the report that has it.') reference!: string | null;
  @ApiNullable(Deadline, 'Null once it is in a report, which then has the deadline.')
  deadline!: Deadline | null;
}

export class ReportablePage extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: [ReportablePayment] }) data!: ReportablePayment[];
  @ApiCount('Payments that had no rate, and so met no threshold. List them with kind=UNCHECKED.')
  unchecked!: number;
}
