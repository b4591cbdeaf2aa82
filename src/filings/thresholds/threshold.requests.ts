import { Each, OneOf, OPTIONAL, Text, uuid } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';
import { DayOrInstant } from '../../platform/time/period.js';
import { MAX_PAYMENTS } from '../goaml/report.js';
import { type Reportable, THRESHOLD_KINDS, type ThresholdKind } from './reportable.repository.js';

export class ReportableQuery extends PageQuery {
  @DayOrInstant(OPTIONAL) startDate?: string;
  @DayOrInstant(OPTIONAL) endDate?: string;
  @OneOf([...THRESHOLD_KINDS, 'UNCHECKED'], { ...OPTIONAL, description: 'Else CTR and FTR.' })
  kind?: Reportable['kind'];
  @OneOf(['true', 'false'], { ...OPTIONAL, description: 'Whether it is in a report.' })
  reported?: string;
}

export class CorrectionRequest {
  @Each(uuid, { ...OPTIONAL, maxItems: MAX_PAYMENTS }) transactionIds?: string[];
}

/** Names its payments, or else takes the period's reportable ones that are in no report. */
export class ThresholdReportRequest extends CorrectionRequest {
  @OneOf(THRESHOLD_KINDS) kind!: ThresholdKind;
  @DayOrInstant(OPTIONAL) startDate?: string;
  @DayOrInstant(OPTIONAL) endDate?: string;
}

export class ThresholdCheckRequest extends ThresholdReportRequest {
  @Text({ ...OPTIONAL, description: 'Of the report to correct, which may keep its own payments.' })
  reference?: string;
}
