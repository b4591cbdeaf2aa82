import type { CustomerIdentity } from '../../engine/customer-identity.js';
import type { Control } from '../control.js';

type Entry = Pick<Control, 'id' | 'name' | 'purpose' | 'tier' | 'severity' | 'action' | 'binding'>;

/** `describe` completes "The customer …", or gives false. */
function onStanding(
  entry: Entry,
  describe: (identity: CustomerIdentity) => string | false,
): Control {
  return {
    ...entry,
    version: 1,
    family: 'identity',
    needsRate: false,
    parameters: {},
    compile: () => ({
      needs: [],
      test: (_payment, { lookedUp: { identity } }) => {
        const standing = identity && describe(identity);
        return standing ? `The customer (${identity.subjectId}) ${standing}.` : undefined;
      },
    }),
  };
}

export const listedCustomer = onStanding(
  {
    id: 'listed_customer',
    name: 'Customer with a sanctions hit',
    purpose:
      'A customer with a sanctions hit that nobody has cleared, whatever name the payment uses.',
    tier: 'mandatory',
    severity: 80,
    action: 'REVIEW',
    binding: true,
  },
  ({ sanctionsHit }) => sanctionsHit && 'has a sanctions hit',
);

export const exposedCustomer = onStanding(
  {
    id: 'exposed_customer',
    name: 'Customer with a PEP hit',
    purpose: 'A customer whom screening found on a PEP list. Alone it only ranks.',
    tier: 'optional',
    severity: 15,
    action: 'ALERT',
  },
  ({ pepHit }) => pepHit && 'has a PEP hit',
);

export const rejectedCustomer = onStanding(
  {
    id: 'rejected_customer',
    name: 'Rejected customer',
    purpose: 'A customer who failed identity verification.',
    tier: 'recommended',
    severity: 75,
    action: 'REVIEW',
  },
  ({ status }) => status === 'rejected' && 'was rejected in verification',
);

export const highRiskCustomer = onStanding(
  {
    id: 'high_risk_customer',
    name: 'High-risk customer',
    purpose:
      'A customer whom verification rates as high risk. Alone it alerts, and with more it holds.',
    tier: 'recommended',
    severity: 45,
    action: 'REVIEW',
  },
  ({ riskLevel, riskScore, sanctionsHit, status }) => {
    // Other controls already weigh what made those customers' risk high.
    const isWeighed = sanctionsHit || status === 'rejected';
    return riskLevel === 'high' && !isWeighed && `has an identity risk of ${Math.round(riskScore)}`;
  },
);
