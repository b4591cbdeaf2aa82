import type { RuleStatus } from '../../platform/database/generated/enums.js';
import type { CreateRuleRequest } from '../../rules/rule.requests.js';
import type { OwnEntryRequest } from '../../screening/own/own-entry.requests.js';

export const DEMO_RULES: [status: RuleStatus, rule: CreateRuleRequest][] = [
  [
    'ACTIVE',
    {
      name: 'Card testing',
      description: 'More than 6 small card payments from one account in 2 minutes.',
      severity: 90,
      conditions: [
        { field: 'channel', operator: 'eq', value: 'CARD' },
        { field: 'baseAmount', operator: 'lte', value: 500 },
      ],
      velocityCheck: { field: 'sender.account', windowSeconds: 120, maxCount: 6 },
    },
  ],
  [
    'ACTIVE',
    {
      name: 'Large withdrawal to an unhosted wallet',
      description: 'At least ₦1,000,000 leaves for a wallet that no provider holds.',
      severity: 65,
      action: 'REVIEW',
      conditions: [
        { field: 'crypto.beneficiaryWalletCustody', operator: 'eq', value: 'UNHOSTED' },
        { field: 'baseAmount', operator: 'gte', value: 1_000_000 },
      ],
    },
  ],
  [
    'DRAFT',
    {
      name: 'Many receivers in a day',
      description: 'One account pays more than 8 different receivers in 24 hours.',
      severity: 45,
      action: 'ALERT',
      conditions: [{ field: 'history.senderOut.receivers.1d', operator: 'gt', value: 8 }],
    },
  ],
];

export const MULE_ACCOUNT = '0000011111';

/** Published lists are shared by the whole installation, so the demo invents none of those. */
export const DEMO_OWN_LIST: OwnEntryRequest[] = [
  { type: 'ACCOUNT', value: MULE_ACCOUNT, side: 'RECEIVER', reason: 'Reported by three victims' },
  { type: 'NAME', value: 'Example Quickwealth Ventures Ltd', reason: 'Ponzi scheme' },
];
