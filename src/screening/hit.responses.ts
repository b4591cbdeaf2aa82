import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { OwnEntryType, RuleAction } from '../platform/database/generated/enums.js';
import { ApiId, ApiNullable, ApiOneOf } from '../platform/http/responses.js';
import {
  COVERED_CHECKS,
  type CoveredCheck,
  type Hit,
  LIST_TYPES,
  RISK_LEVELS,
  SIDES,
} from './hit.js';

export class NamePart {
  @ApiNullable(String) query!: string | null;
  @ApiNullable(String) listed!: string | null;
  @ApiProperty() how!: string;
}

export class WatchlistHit {
  @ApiId('A published entry, or with `listType` INTERNAL an own one.') watchlistId!: string;
  @ApiOneOf(LIST_TYPES) listType!: string;
  @ApiOneOf(Object.values(OwnEntryType)) matchType!: string;
  @ApiProperty({ description: 'What was screened.' }) matchValue!: string;
  @ApiOneOf(RISK_LEVELS) riskLevel!: string;
  @ApiProperty() reason!: string;
  @ApiOneOf(Object.values(RuleAction), 'The most that it may cause.') action!: string;
  @ApiPropertyOptional({ type: String, enum: SIDES }) side?: string;
  @ApiProperty() list!: string;
  @ApiProperty({ description: "The entry's name or value that matched." }) listedValue!: string;
  @ApiProperty({ minimum: 0, maximum: 1 }) score!: number;
  @ApiPropertyOptional({ type: [NamePart], description: 'How the parts of two names line up.' })
  parts?: NamePart[];
}

export class CoverageGap {
  @ApiOneOf(COVERED_CHECKS) check!: CoveredCheck;
  @ApiProperty() reason!: string;
}

const GAP_REASONS: Record<CoveredCheck, string> = {
  sanctions: 'No sanctions list is loaded, so names are not checked against one.',
  pep: 'No PEP list is loaded, so names are not checked against one.',
  wallet: 'No loaded sanctions list holds wallets, so addresses are not checked.',
};

export function toCoverageGap(check: CoveredCheck): CoverageGap {
  return { check, reason: GAP_REASONS[check] };
}

export function toWatchlistHit({
  repeatKey: _repeat,
  dispositionKey: _key,
  ...hit
}: Hit): WatchlistHit {
  return hit;
}
