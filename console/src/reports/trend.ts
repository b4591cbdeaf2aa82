import type { Schemas } from '../api/client';
import type { Overview } from './report';
import { dateOf, formatDays } from './wording';

export type Step = 'day' | 'week';

export interface Point extends Omit<Schemas['TrendItem'], 'period'> {
  from: string;
  to: string;
  label: string;
}

/** The first and last weeks hold only their days that are in the period. */
export function pointsOf({ summary, trendSeries }: Overview, step: Step): Point[] {
  const items = step === 'day' ? trendSeries.daily : trendSeries.weekly;
  return items.map(({ period, ...figures }) => {
    const end = step === 'day' ? period : dateOf(period).plus({ days: 6 }).toFormat('yyyy-MM-dd');
    const from = period < summary.startDate ? summary.startDate : period;
    const to = end > summary.endDate ? summary.endDate : end;
    return { ...figures, from, to, label: formatDays(from, to) };
  });
}

/** The least round number that is as high, and whose half is whole. */
export function axisTop(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  const tops = [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10].map((factor) => factor * unit);
  return tops.find((top) => top >= most && top % 2 === 0) ?? most;
}
