import { OPTIONAL } from '../platform/http/input/field-types.js';
import { QueryCount } from '../platform/http/paging.js';
import { DayOrInstant } from '../platform/time/period.js';
import {
  ChannelFilter,
  DirectionFilter,
  RuleFamilyFilter,
} from '../transactions/payment-filter.js';
import { DEFAULT_DAYS, MAX_DAYS } from './calendar.js';

export class ReportQuery {
  @QueryCount(
    `The period's length, unless both dates are given. ${DEFAULT_DAYS} by default.`,
    MAX_DAYS,
  )
  days?: number;

  @DayOrInstant({ ...OPTIONAL, description: 'The first day. An instant stands for its whole day.' })
  startDate?: string;

  @DayOrInstant({ ...OPTIONAL, description: 'The last day, which is included. Today by default.' })
  endDate?: string;

  @DirectionFilter() direction?: string;
  @RuleFamilyFilter() ruleFamily?: string;
  @ChannelFilter() channel?: string;
}
