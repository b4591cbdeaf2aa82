import { describeDuration, SECOND_MS } from '../../../../platform/time/durations.js';
import { MAX_INVOLVED } from '../../history/stretch.js';
import { metric } from '../../history/metric.js';
import { sharing } from '../../history/subjects.js';
import { peakWindow } from '../../history/peak-window.js';
import { code } from '../../sieve/code.js';
import type { VelocityCheck } from '../rule-definition.js';
import { knownPaymentField } from '../rule-fields.js';
import { type Clause, leaf } from './clause.js';

export function velocityClause({ field, windowSeconds, maxCount }: VelocityCheck): Clause {
  const windowMs = windowSeconds * SECOND_MS;
  const payments = metric(sharing(knownPaymentField(field)), 'count', windowMs);
  const limit = `within ${describeDuration(windowMs)}, and the limit is ${maxCount}`;
  return leaf({
    reads: [{ need: payments }],
    judge: (_payment, facts) => facts.count(payments) > maxCount,
    express: () => code`facts.count(${payments}) > ${maxCount}`,
    explain: ({ timeMs }, facts, { statements, involved }) => {
      statements.push(`${facts.count(payments)} payments share this ${field} ${limit}`);
      const timeline = facts.timeline(payments);
      if (!timeline) return;
      const { endMs } = peakWindow(timeline, timeMs, windowMs, (untilMs) =>
        timeline.count(untilMs - windowMs, untilMs),
      );
      involved.push(...timeline.newest(endMs - windowMs, endMs, MAX_INVOLVED));
    },
  });
}
