import { control } from '../control.js';
import { isLarge, money } from '../evidence.js';
import { percentOfHighValue } from '../parameters.js';

const UNPROVEN = ['unverified', 'pending', 'in_review'];

export const unverifiedCustomer = control({
  id: 'unverified_customer',
  version: 1,
  name: 'Unverified customer',
  purpose:
    'A large payment by a subject whose identity is not yet proven. A customer who is no subject ' +
    'is left out, since you may verify elsewhere.',
  family: 'identity',
  tier: 'recommended',
  severity: 30,
  action: 'ALERT',
  needsRate: true,
  parameters: { percentOfHighValue: percentOfHighValue(10) },
  compile: ({ percentOfHighValue }) => ({
    needs: [],
    test: (_payment, facts) => {
      const { identity } = facts.lookedUp;
      if (!identity || !UNPROVEN.includes(identity.status)) return undefined;
      if (!isLarge(percentOfHighValue, facts)) return undefined;
      return `The customer (${identity.subjectId}) moves ${money(facts.baseAmountMinor, facts)} before their identity is proven.`;
    },
  }),
});
