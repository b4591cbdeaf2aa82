import { DAY_MS } from '../../../platform/time/durations.js';
import { receiverIn, senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { channelOf } from '../../engine/payment-kinds.js';
import { control } from '../control.js';
import { amount } from '../parameters.js';
import { findExcess, type Limit } from './limit.js';

const CASH_OUTS: Filter = {
  key: 'cash-outs',
  accepts: ({ channel, traits, fate }) =>
    channel === 'POS' && traits.category === 'CASH_OUT' && !fate,
};

export const cashOutLimits = control({
  id: 'pos_cash_out_limit',
  version: 1,
  name: 'POS cash-out limit',
  purpose: 'Cash taken out at POS agents beyond the limit for one customer, or for one agent.',
  family: 'thresholds',
  tier: 'recommended',
  severity: 40,
  action: 'REVIEW',
  needsRate: true,
  parameters: {
    customerDaily: amount('A customer, a day', 100_000),
    customerWeekly: amount('A customer, a week', 500_000),
    agentDaily: amount('An agent, a day', 1_200_000),
  },
  compile: ({ customerDaily, customerWeekly, agentDaily }) => {
    const customer = { subject: senderOut, filter: CASH_OUTS, what: "This customer's cash-outs" };
    const agent = { subject: receiverIn, filter: CASH_OUTS, what: "This agent's cash-outs" };
    const limits: Limit[] = [
      { ...customer, windowMs: DAY_MS, cap: customerDaily },
      { ...customer, windowMs: 7 * DAY_MS, cap: customerWeekly },
      { ...agent, windowMs: DAY_MS, cap: agentDaily },
    ];
    return {
      needs: limits,
      test: (payment, facts) => {
        const isCashOut =
          payment.body.transactionCategory === 'CASH_OUT' && channelOf(payment) === 'POS';
        return isCashOut
          ? limits.map((limit) => findExcess(limit, facts)).find(Boolean)
          : undefined;
      },
    };
  },
});
