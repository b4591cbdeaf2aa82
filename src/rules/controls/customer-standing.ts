import type { Control } from './control.js';

const SHARED = {
  version: 1,
  family: 'identity',
  action: 'REVIEW',
  parameters: {},
  needs: [],
  needsRate: false,
} as const;

export const listedCustomer: Control = {
  ...SHARED,
  id: 'listed_customer',
  name: 'Customer with a sanctions hit',
  purpose:
    'A customer with a sanctions hit that nobody has cleared, whatever name the payment uses.',
  tier: 'mandatory',
  severity: 80,
  binding: true,
  test: (_payment, { lookedUp: { identity } }) =>
    identity?.sanctionsHit
      ? `The customer (${identity.subjectId}) has a sanctions hit.`
      : undefined,
};

export const rejectedCustomer: Control = {
  ...SHARED,
  id: 'rejected_customer',
  name: 'Rejected customer',
  purpose: 'A customer who failed identity verification.',
  tier: 'recommended',
  severity: 75,
  test: (_payment, { lookedUp: { identity } }) =>
    identity?.status === 'rejected'
      ? `The customer (${identity.subjectId}) was rejected in verification.`
      : undefined,
};

export const highRiskCustomer: Control = {
  ...SHARED,
  id: 'high_risk_customer',
  name: 'High-risk customer',
  purpose:
    'A customer whom verification rates as high risk. Alone it alerts, and with more it holds.',
  tier: 'recommended',
  severity: 45,
  test: (_payment, { lookedUp: { identity } }) => {
    // The other two controls already weigh what made those customers' risk high.
    if (identity?.riskLevel !== 'high' || identity.sanctionsHit || identity.status === 'rejected')
      return undefined;
    return `The customer (${identity.subjectId}) has an identity risk of ${Math.round(identity.riskScore)}.`;
  },
};
