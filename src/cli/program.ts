import { Command, InvalidArgumentError } from 'commander';
import { PRODUCT_VERSION } from '../platform/product.js';
import { addListCommands } from './lists/list-commands.js';
import { addWalletCommands } from './wallet/wallet-commands.js';

/** Commands are loaded when run, so that `--help` answers at once. */
export function createProgram(): Command {
  const program = new Command('maigadi')
    .description(
      'Self-hosted identity verification and transaction monitoring. Settings come from the environment.',
    )
    .version(PRODUCT_VERSION)
    .showHelpAfterError();

  program
    .command('serve')
    .description('start the database, migrate it, and serve the API and the workers')
    .option('--no-workers', 'leave background work to `maigadi work`')
    .action(async ({ workers }: { workers: boolean }) =>
      (await import('./serve.js')).serve({ hasApi: true, hasWorkers: workers }),
    );

  program
    .command('work')
    .description('run the workers without the API')
    .action(async () => (await import('./serve.js')).serve({ hasApi: false, hasWorkers: true }));

  program
    .command('demo')
    .description('fill a new organization with a month of generated payments, and print its login')
    .option('--seed <number>', 'the same seed gives the same payments', wholeNumber, 1)
    .action(async (options: { seed: number }) => (await import('./demo/demo.js')).demo(options));

  addListCommands(program);
  addWalletCommands(program);
  addSafekeepingCommands(program);
  addSupportCommands(program);
  return program;
}

function addSafekeepingCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('write the database and the stored files to a new archive, without the master key')
    .action(async (file: string) => (await import('./backup.js')).backup(file));

  program
    .command('restore <file>')
    .description('fill a database that was never started from an archive')
    .option('--master-key <file>', 'copy this key file into DATA_DIR, if MASTER_KEY is not set')
    .action(async (file: string, options: { masterKey?: string }) =>
      (await import('./backup.js')).restore(file, options.masterKey),
    );

  program
    .command('keys')
    .description('look after the master key')
    .command('rotate')
    .description('change the master key to NEW_MASTER_KEY, or its file to a generated key')
    .action(async () => (await import('./rotate-key.js')).rotateKey());
}

function addSupportCommands(program: Command): void {
  const orgs = program.command('orgs').description('support an organization');
  orgs
    .command('list')
    .description('list the ids and names of all organizations')
    .action(async () => (await import('./support.js')).listOrganizations());
  orgs
    .command('allow-email <organization-id> <email>')
    .description("let one address be invited though it is outside the organization's domains")
    .option('--revoke', 'take the exception back')
    .action(async (id: string, email: string, options: { revoke?: boolean }) =>
      (await import('./support.js')).allowEmail(id, email, options),
    );

  program
    .command('users')
    .description('support a user')
    .command('reset-mfa <email>')
    .description('turn MFA off for a user who has lost the phone and the backup codes')
    .action(async (email: string) => (await import('./support.js')).resetMfa(email));
}

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}
