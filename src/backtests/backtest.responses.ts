import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../orgs/membership.responses.js';
import { BacktestBaseline, BacktestStatus } from '../platform/database/generated/enums.js';
import { type Page, PageResponse } from '../platform/http/paging.js';
import {
  ApiCount,
  ApiId,
  ApiInstant,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../platform/http/responses.js';
import { resultsOf, type StoredBacktest } from './backtest.js';
import { RuleImpact, toImpactResponse } from './impact.responses.js';
import type { HitComparison } from './replay/results.js';

export class RecordedHits implements HitComparison {
  @ApiCount('Matched both at the time and now.') kept!: number;
  @ApiCount('Matched only now.') gained!: number;
  @ApiCount('Matched only at the time.') lost!: number;
}

/** Until it is COMPLETED, the figures are those of the payments evaluated so far. */
export class BacktestResponse extends RuleImpact {
  @ApiId() id!: string;
  @ApiProperty() ruleId!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiOneOf(Object.values(BacktestStatus)) status!: BacktestStatus;
  @ApiOneOf(Object.values(BacktestBaseline)) baseline!: BacktestBaseline;
  @ApiInstant() startDate!: Date;
  @ApiInstant() endDate!: Date;
  @ApiCount('The payments in the period.') total!: number;
  @ApiCount() evaluated!: number;
  @ApiProperty({ description: 'From 0 to 1.' }) progress!: number;
  @ApiProperty() recordedHits!: RecordedHits;
  @ApiProperty() createdBy!: UserSummary;
  @ApiInstant() createdAt!: Date;
  @ApiNullableInstant() finishedAt!: Date | null;
}

export class OneBacktestResponse extends SuccessResponse {
  @ApiProperty() data!: BacktestResponse;
}

export class BacktestPage extends PageResponse {
  @ApiProperty({ type: [BacktestResponse] }) data!: BacktestResponse[];
}

export function toOneBacktest(backtest: StoredBacktest): OneBacktestResponse {
  return { success: true, data: toBacktestResponse(backtest) };
}

export function toBacktestPage(page: Page<StoredBacktest>): BacktestPage {
  return { ...page, data: page.data.map(toBacktestResponse) };
}

function toBacktestResponse(backtest: StoredBacktest): BacktestResponse {
  const { status, total } = backtest;
  const results = resultsOf(backtest);
  return {
    id: backtest.id,
    ruleId: backtest.ruleId,
    version: backtest.version,
    status,
    baseline: backtest.baseline,
    startDate: backtest.startsAt,
    endDate: backtest.endsAt,
    total,
    evaluated: results.evaluated,
    progress: status === 'COMPLETED' ? 1 : results.evaluated / Math.max(total, 1),
    recordedHits: results.recordedHits,
    ...toImpactResponse(results),
    createdBy: toUserSummary(backtest.createdBy),
    createdAt: backtest.createdAt,
    finishedAt: backtest.finishedAt,
  };
}
