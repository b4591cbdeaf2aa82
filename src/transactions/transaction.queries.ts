import type { Decision } from '../platform/database/generated/enums.js';
import { Instant, OneOf, OPTIONAL, Text, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';
import { DECISIONS } from './evaluation.responses.js';
import { ChannelFilter, DirectionFilter, RuleFamilyFilter } from './payment-filter.js';

export class TransactionQuery extends PageQuery {
  @Text({ ...OPTIONAL, description: 'Part of an id, reference, name or account.' }) search?: string;
  @OneOf(DECISIONS, OPTIONAL) decision?: Decision;
  @OneOf(DECISIONS, OPTIONAL) finalDecision?: Decision;
  @OneOf(['true', 'false'], OPTIONAL) flagged?: string;
  @ChannelFilter() channel?: string;
  @DirectionFilter() direction?: string;
  @RuleFamilyFilter() ruleFamily?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) customerId?: string;
  @Uuid({ ...OPTIONAL, description: 'The CSV run that they came from.' }) importId?: string;
  @Instant({ ...OPTIONAL, description: 'The earliest `timestamp`.' }) from?: string;
  @Instant({ ...OPTIONAL, description: 'The latest `timestamp`.' }) to?: string;
}
