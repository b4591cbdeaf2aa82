import { type Command, Option } from 'commander';
import type { CreditOptions } from './funding.js';
import type { PriceOptions } from './pricing.js';

const currency = (): Option => new Option('--currency <code>', 'an ISO 4217 code').default('NGN');

export function addWalletCommands(program: Command): void {
  const wallet = program.command('wallet').description('fund wallets, and price checks');
  wallet
    .command('intents')
    .description('list the funding intents that wait for you')
    .action(async () => (await import('./funding.js')).listIntents());
  wallet
    .command('confirm <intent-id>')
    .description('credit a funding intent, once its money has arrived')
    .action(async (id: string) => (await import('./funding.js')).decideIntent(id, 'confirmed'));
  wallet
    .command('cancel <intent-id>')
    .description('turn a funding intent down')
    .action(async (id: string) => (await import('./funding.js')).decideIntent(id, 'cancelled'));
  wallet
    .command('credit <organization-id> <amount>')
    .description('fund a wallet that has made no intent, with an amount such as 5000.00')
    .addOption(currency())
    .option('--reference <text>', 'shown in the ledger')
    .action(async (id: string, amount: string, options: CreditOptions) =>
      (await import('./funding.js')).credit(id, amount, options),
    );
  wallet
    .command('balances')
    .description('list every balance, and check that each equals its ledger')
    .action(async () => (await import('./funding.js')).showBalances());
  addPriceCommands(wallet);
}

function addPriceCommands(wallet: Command): void {
  const priced = (name: string): Command =>
    wallet
      .command(name)
      .option('--country <code>', 'only for subjects of this country')
      .addOption(
        new Option('--subject <type>', 'only for this type').choices(['individual', 'business']),
      );
  priced('set-price <check> <amount>')
    .description('charge every organization for a check in production')
    .addOption(currency())
    .action(async (check: string, amount: string, options: PriceOptions & CreditOptions) =>
      (await import('./pricing.js')).setPrice(check, amount, options),
    );
  priced('remove-price <check>')
    .description('take a price away')
    .action(async (check: string, options: PriceOptions) =>
      (await import('./pricing.js')).removePrice(check, options),
    );
  wallet
    .command('prices')
    .description('list the prices')
    .action(async () => (await import('./pricing.js')).listPrices());
}
