import { DAY_MS } from '../../../platform/time/durations.js';
import { isCrossBorder } from '../../engine/countries.js';
import { senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { amount } from '../parameters.js';
import { findExcess } from './limit.js';

const NEED = { subject: senderOut, windowMs: DAY_MS };
const STANDING: Filter = { key: 'not undone', accepts: (past) => !past.fate };

export const kycTierLimit = control({
  id: 'kyc_tier_limit',
  version: 1,
  name: 'KYC tier limit',
  purpose:
    'A customer who sends more in a day than their tier allows, or abroad at tier 1. ' +
    'Send the tier as metadata.kycTier.',
  family: 'thresholds',
  tier: 'recommended',
  severity: 40,
  action: 'REVIEW',
  needsRate: true,
  parameters: {
    tier1Daily: amount('Tier 1, a day', 50_000),
    tier2Daily: amount('Tier 2, a day', 200_000),
    tier3Daily: amount('Tier 3, a day', 5_000_000),
  },
  compile: ({ tier1Daily, tier2Daily, tier3Daily }) => ({
    needs: [NEED],
    test: (payment, facts) => {
      const given = payment.body.metadata?.kycTier;
      if (payment.isInbound || (typeof given !== 'number' && typeof given !== 'string'))
        return undefined;
      const tier = Number(given);
      const cap = [tier1Daily, tier2Daily, tier3Daily][tier - 1];
      if (cap === undefined) return undefined;
      if (tier === 1 && isCrossBorder(payment)) return 'A tier 1 customer sends money abroad.';
      const what = `This tier ${tier} customer's payments`;
      return findExcess({ ...NEED, what, cap, filter: STANDING }, facts);
    },
  }),
});
