import { ApiProperty } from '@nestjs/swagger';
import { UserSummary } from '../orgs/membership.responses.js';
import type { Decision } from '../platform/database/generated/enums.js';
import { ApiCount, ApiNullable, ApiOneOf, SuccessResponse } from '../platform/http/responses.js';
import { DECISIONS } from '../transactions/evaluation.responses.js';

export class Figures {
  @ApiCount() transactions!: number;
  @ApiProperty() value!: number;
  @ApiCount('Those whose risk called for an alert.') flagged!: number;
  @ApiProperty() flaggedValue!: number;
  @ApiCount('Those whose final decision is BLOCK.') blocked!: number;
  @ApiProperty() blockedValue!: number;
}

export class TrendItem extends Figures {
  @ApiProperty({ description: "The day, or the week's Monday.", example: '2026-03-02' })
  period!: string;
}

export class ChannelFigures extends Figures {
  @ApiProperty() channel!: string;
}

export class UnconvertedFigures extends Figures {
  @ApiProperty({ description: 'Of these values.' }) currency!: string;
}

export class ExactValues {
  @ApiProperty({ example: '1500.50' }) value!: string;
  @ApiProperty() flaggedValue!: string;
  @ApiProperty() blockedValue!: string;
}

export class DecisionFigures {
  @ApiOneOf(DECISIONS) decision!: Decision;
  @ApiCount('First answered with it.') transactions!: number;
  @ApiCount('With it as their final decision now.') final!: number;
}

export class AlertOutcomes {
  @ApiCount() alerts!: number;
  @ApiCount('OPEN.') open!: number;
  @ApiCount('RESOLVED or ESCALATED.') confirmed!: number;
  @ApiCount() falsePositives!: number;
  @ApiNullable(Number, 'False over false and confirmed, from 0 to 1. Null without either.')
  falsePositiveRate!: number | null;
}

export class ControlFigures extends AlertOutcomes {
  @ApiProperty({ description: "A control's id, or a custom rule's." }) control!: string;
  @ApiProperty() name!: string;
}

export class FamilyFigures extends AlertOutcomes {
  @ApiProperty() ruleFamily!: string;
}

export class ClosingTimes {
  @ApiCount() closed!: number;
  @ApiNullable(Number) medianSeconds!: number | null;
  @ApiNullable(Number, 'Nine in ten took no longer.') p90Seconds!: number | null;
}

export class TimeToClose {
  @ApiProperty({ description: "Of the period's alerts." }) alerts!: ClosingTimes;
  @ApiProperty({ description: 'Of the cases opened in the period.' }) cases!: ClosingTimes;
}

export class Backlog {
  @ApiCount('OPEN or ESCALATED.') openAlerts!: number;
  @ApiCount() overdueAlerts!: number;
  @ApiCount() openCases!: number;
  @ApiCount() overdueCases!: number;
}

export class AnalystBacklog extends Backlog {
  @ApiNullable(UserSummary, 'Null for the work that nobody has.') analyst!: UserSummary | null;
}

export class Summary extends Figures {
  @ApiProperty({ example: '2026-03-01' }) startDate!: string;
  @ApiProperty({ description: 'Included.' }) endDate!: string;
  @ApiProperty() timezone!: string;
  @ApiProperty({ description: 'The base currency.' }) currency!: string;
  @ApiProperty({ description: 'The values as text, since a JSON number keeps only 15 digits.' })
  exact!: ExactValues;
  @ApiProperty({
    type: [UnconvertedFigures],
    description:
      'Payments with no value in the base currency. They are in every count, but no other value.',
  })
  unconverted!: UnconvertedFigures[];
  @ApiProperty() alerts!: AlertOutcomes;
  @ApiProperty() timeToClose!: TimeToClose;
  @ApiCount('Cases that breached their SLA in the period.') slaBreaches!: number;
  @ApiProperty({ description: 'As of now, whatever the period.' }) backlog!: Backlog;
}

export class Charts {
  @ApiProperty({ type: [DecisionFigures] }) decisions!: DecisionFigures[];
  @ApiProperty({ type: [ChannelFigures] }) channels!: ChannelFigures[];
  @ApiProperty({ type: [ControlFigures], description: 'All that are in an alert, the most first.' })
  topControls!: ControlFigures[];
  @ApiProperty({ type: [FamilyFigures] }) ruleFamilies!: FamilyFigures[];
  @ApiProperty({ type: [AnalystBacklog] }) backlog!: AnalystBacklog[];
}

export class TrendSeries {
  @ApiProperty({ type: [TrendItem] }) daily!: TrendItem[];
  @ApiProperty({ type: [TrendItem] }) weekly!: TrendItem[];
}

export class OverviewResponse extends SuccessResponse {
  @ApiProperty() summary!: Summary;
  @ApiProperty() charts!: Charts;
  @ApiProperty() trendSeries!: TrendSeries;
}
