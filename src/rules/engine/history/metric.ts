import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../../platform/time/durations.js';
import { type HistoryNeed, type Subject, SUBJECTS } from './subjects.js';

export const MAX_WINDOW_MS = 90 * DAY_MS;

export const MEASURES = ['count', 'sum', 'senders', 'receivers'] as const;
const UNIT_MS = { d: DAY_MS, h: HOUR_MS, m: MINUTE_MS, s: SECOND_MS };

export type Measure = (typeof MEASURES)[number];

/** One figure about a subject's payments in a window, such as `history.senderOut.count.5m`. */
export interface Metric extends HistoryNeed {
  name: string;
  measure: Measure;
}

/** In the largest unit that divides it, such as `5m`. */
export function windowName(windowMs: number): string {
  const [unit, unitMs] = Object.entries(UNIT_MS).find(([, ms]) => windowMs % ms === 0) ?? ['ms', 1];
  return `${windowMs / unitMs}${unit}`;
}

export function metric(subject: Subject, measure: Measure, windowMs: number): Metric {
  const name = `history.${subject.name}.${measure}.${windowName(windowMs)}`;
  return { name, subject, measure, windowMs };
}

export function parseMetric(path: string): Metric | undefined {
  const parts = /^history\.(\w+)\.(\w+)\.([1-9]\d{0,6})([dhm])$/.exec(path);
  if (!parts) return undefined;
  const subject = SUBJECTS.find(({ name }) => name === parts[1]);
  const measure = MEASURES.find((name) => name === parts[2]);
  const windowMs = Number(parts[3]) * UNIT_MS[parts[4] as keyof typeof UNIT_MS];
  if (!subject || !measure || windowMs > MAX_WINDOW_MS) return undefined;
  return metric(subject, measure, windowMs);
}
