import { isCompany } from '../../engine/payment-kinds.js';
import { customerOf } from '../../engine/payment.js';
import { control } from '../control.js';
import { limitMinor, money } from '../evidence.js';
import { amount } from '../parameters.js';

export const REPORTABLE_FOR_A_PERSON = 5_000_000;

export const reportableAmount = control({
  id: 'reportable_amount',
  version: 1,
  name: 'Reportable amount',
  purpose: 'A payment large enough to need a currency transaction report. It implies no suspicion.',
  family: 'thresholds',
  tier: 'mandatory',
  severity: 30,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    personAmount: amount('For a person, in the base currency', REPORTABLE_FOR_A_PERSON),
    companyAmount: amount('For a company, in the base currency', 10_000_000),
  },
  compile: ({ personAmount, companyAmount }) => ({
    needs: [],
    test: (payment, facts) => {
      const { baseAmountMinor = 0n } = facts;
      if (baseAmountMinor < limitMinor(Math.min(personAmount, companyAmount), facts))
        return undefined;
      const kind = isCompany(customerOf(payment)) ? 'company' : 'person';
      const limit = limitMinor(kind === 'company' ? companyAmount : personAmount, facts);
      if (baseAmountMinor < limit) return undefined;
      return `${money(baseAmountMinor, facts)} reaches the ${money(limit, facts)} at which a ${kind}'s payment is reported.`;
    },
  }),
});
