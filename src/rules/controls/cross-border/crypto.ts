import type { CryptoDetails } from '../../engine/payment-body.js';
import { control } from '../control.js';
import { isLarge, money } from '../evidence.js';
import { percentOfHighValue } from '../parameters.js';

const SHARED = {
  version: 1,
  family: 'crypto',
  tier: 'recommended',
  action: 'ALERT',
  needsRate: true,
} as const;

function endsOf(
  crypto: CryptoDetails | undefined,
): { role: string; custody?: string; provider?: string }[] {
  if (!crypto || crypto.network === 'TESTNET' || crypto.direction === 'INTERNAL') return [];
  return [
    { role: 'originator', custody: crypto.senderWalletCustody, provider: crypto.originatorVaspId },
    {
      role: 'beneficiary',
      custody: crypto.beneficiaryWalletCustody,
      provider: crypto.beneficiaryVaspId,
    },
  ];
}

export const unhostedWallet = control({
  ...SHARED,
  id: 'unhosted_wallet',
  name: 'Large transfer with an unhosted wallet',
  purpose: 'A large transfer from or to a wallet whose owner no provider has identified.',
  severity: 40,
  parameters: { percentOfHighValue: percentOfHighValue(30) },
  compile: ({ percentOfHighValue }) => ({
    needs: [],
    test: ({ body }, facts) => {
      const end = endsOf(body.crypto).find(({ custody }) => custody === 'UNHOSTED');
      if (!end || !isLarge(percentOfHighValue, facts)) return undefined;
      return `${money(facts.baseAmountMinor, facts)} moves, and the ${end.role}'s wallet is unhosted.`;
    },
  }),
});

export const missingProvider = control({
  ...SHARED,
  id: 'missing_provider',
  name: 'Crypto transfer without its provider',
  purpose:
    "A large transfer that does not name the other side's provider, as the travel rule asks.",
  severity: 30,
  parameters: { percentOfHighValue: percentOfHighValue(30) },
  compile: ({ percentOfHighValue }) => ({
    needs: [],
    test: ({ body: { crypto } }, facts) => {
      const other = endsOf(crypto)[crypto?.direction === 'DEPOSIT' ? 0 : 1];
      if (!other || other.custody === 'UNHOSTED' || other.provider) return undefined;
      if (!isLarge(percentOfHighValue, facts)) return undefined;
      return `${money(facts.baseAmountMinor, facts)} moves with no provider named for the ${other.role}.`;
    },
  }),
});
