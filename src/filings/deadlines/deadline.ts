import { ApiProperty } from '@nestjs/swagger';
import { ApiInstant, ApiOneOf } from '../../platform/http/responses.js';
import { HOUR_MS, SECOND_MS } from '../../platform/time/durations.js';

const STATES = ['on_time', 'due_soon', 'overdue'] as const;

export class Deadline {
  @ApiInstant() dueAt!: Date;
  @ApiProperty({ type: 'integer', description: 'Below 0 once it has passed.' })
  secondsLeft!: number;
  @ApiOneOf(STATES) state!: (typeof STATES)[number];
}

export function hoursAfter(start: Date, hours: number): Date {
  return new Date(start.getTime() + hours * HOUR_MS);
}

export function deadlineAt(dueAt: Date, warningHours: number, nowMs = Date.now()): Deadline {
  const leftMs = dueAt.getTime() - nowMs;
  const whileOpen = leftMs <= warningHours * HOUR_MS ? 'due_soon' : 'on_time';
  const state = leftMs < 0 ? 'overdue' : whileOpen;
  return { dueAt, secondsLeft: Math.floor(leftMs / SECOND_MS), state };
}
