import { ApiProperty } from '@nestjs/swagger';
import { AlertStatus, type Decision } from '../platform/database/generated/enums.js';
import { ApiCount, ApiId, ApiInstant, ApiNullable, ApiOneOf } from '../platform/http/responses.js';
import { DAY_MS } from '../platform/time/durations.js';
import { DECISIONS } from '../transactions/evaluation.responses.js';
import type { Example, Impact } from './impact.js';
import { Outcomes, outcomesOf } from './outcomes.js';

export class DecisionChange {
  @ApiOneOf(DECISIONS) from!: Decision;
  @ApiOneOf(DECISIONS) to!: Decision;
  @ApiCount() count!: number;
}

export class ImpactDay {
  @ApiProperty({ example: '2026-03-01', description: "In the organization's zone." }) day!: string;
  @ApiCount() matched!: number;
  @ApiCount() alerts!: number;
}

export class ImpactExample implements Example {
  @ApiId() transactionId!: string;
  @ApiProperty() externalId!: string;
  @ApiInstant() timestamp!: string;
  @ApiProperty() amount!: number;
  @ApiProperty() currency!: string;
  @ApiNullable(String, 'Null if it matched at the time and no longer does.')
  explanation!: string | null;
  @ApiOneOf(DECISIONS) from!: Decision;
  @ApiOneOf(DECISIONS) to!: Decision;
  @ApiProperty({ enum: Object.values(AlertStatus), nullable: true })
  alertStatus!: AlertStatus | null;
}

export class RuleImpact extends Outcomes {
  @ApiCount() matched!: number;
  @ApiCount() changedDecisions!: number;
  @ApiProperty({ type: [DecisionChange] }) decisionChanges!: DecisionChange[];
  @ApiCount('Matched payments that would have an alert.') alerts!: number;
  @ApiProperty({ description: 'From the first of `days` to the last.' }) alertsPerDay!: number;
  @ApiCount('Alerts that would open only because of it.') addedAlerts!: number;
  @ApiCount('Alerts that would no longer open.') removedAlerts!: number;
  @ApiProperty({ type: [ImpactDay] }) days!: ImpactDay[];
  @ApiProperty({ type: [ImpactExample] }) examples!: ImpactExample[];
}

export function toImpactResponse(impact: Impact): RuleImpact {
  const days = Object.entries(impact.days)
    .map(([day, counts]) => ({ day, ...counts }))
    .sort((a, b) => a.day.localeCompare(b.day));
  const alerts = sum(days.map((day) => day.alerts));
  const isChanged = ({ from, to }: Example): number => Number(from !== to);
  return {
    matched: sum(days.map((day) => day.matched)),
    changedDecisions: sum(impact.decisionChanges.map(({ count }) => count)),
    decisionChanges: impact.decisionChanges.toSorted((a, b) => b.count - a.count),
    alerts,
    alertsPerDay: alerts === 0 ? 0 : alerts / daysSpanned(days),
    addedAlerts: impact.addedAlerts,
    removedAlerts: impact.removedAlerts,
    ...outcomesOf(impact.alertCounts),
    days,
    examples: impact.examples.toSorted((a, b) => isChanged(b) - isChanged(a)),
  };
}

function daysSpanned(days: ImpactDay[]): number {
  const [first, last] = [days[0], days.at(-1)] as [ImpactDay, ImpactDay];
  return (Date.parse(last.day) - Date.parse(first.day)) / DAY_MS + 1;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
