import { formatMoney } from '../../platform/money/money.js';
import { OperatorError } from '../../platform/operator-error.js';
import { FundingService } from '../../wallet/funding.service.js';
import { WalletService } from '../../wallet/wallet.service.js';
import { operatorOf } from '../support.js';
import { withApplication } from '../with-application.js';
import { readMoney } from './read-money.js';

export interface CreditOptions {
  currency: string;
  reference?: string;
}

export function listIntents(): Promise<void> {
  return withApplication(async (app) => {
    const pending = await app.get(FundingService).allPending();
    if (pending.length === 0) console.log('No funding intent is waiting.');
    for (const { id, organizationId, amountMinor, currency, reference } of pending) {
      // Quoting keeps a tenant's control characters away from the terminal.
      console.log(
        `${id}  ${organizationId}  ${formatMoney(amountMinor, currency)}  ${JSON.stringify(reference ?? '')}`,
      );
    }
  });
}

export function decideIntent(id: string, status: 'confirmed' | 'cancelled'): Promise<void> {
  return withApplication(async (app) => {
    const funding = app.get(FundingService);
    const intent = await funding.findInAnyOrganization(id);
    if (!intent) throw new OperatorError(`There is no intent ${id}. See: maigadi wallet intents`);
    if (intent.status !== 'pending') throw new OperatorError(`${id} is ${intent.status} already.`);
    await funding.decide(await operatorOf(app, intent.organizationId), id, status);
    console.log(`${formatMoney(intent.amountMinor, intent.currency)} is ${status}.`);
  });
}

export function credit(
  organizationId: string,
  amount: string,
  options: CreditOptions,
): Promise<void> {
  const money = readMoney(amount, options.currency);
  if (money.amountMinor === 0n) throw new OperatorError('The amount must be above 0.');
  return withApplication(async (app) => {
    const operator = await operatorOf(app, organizationId);
    const funding = app.get(FundingService);
    const { id } = await funding.request(operator, {
      ...money,
      reference: options.reference ?? null,
    });
    await funding.decide(operator, id, 'confirmed');
    console.log(`${formatMoney(money.amountMinor, money.currency)} is credited, as ${id}.`);
  });
}

export function showBalances(): Promise<void> {
  return withApplication(async (app) => {
    const wallets = app.get(WalletService);
    const accounts = await wallets.allAccounts();
    for (const { id, organizationId, currency, availableMinor, reservedMinor } of accounts) {
      const [available, reserved] = [availableMinor, reservedMinor].map((minor) =>
        formatMoney(minor, currency),
      );
      console.log(`${id}  ${organizationId}  ${available} available, ${reserved} reserved`);
    }
    const wrong = await wallets.imbalancedAccountIds();
    if (wrong.length > 0)
      throw new OperatorError(`These differ from their ledger: ${wrong.join(', ')}`);
    console.log(`Each of the ${accounts.length} accounts equals its ledger.`);
  });
}
