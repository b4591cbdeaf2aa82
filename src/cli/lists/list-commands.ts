import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIST_KINDS } from '../../screening/listed-party.js';
import type { ImportOptions } from './lists.js';

const FORCE = 'take a file that is much smaller or older than the list in force';

export function addListCommands(program: Command): void {
  const lists = program.command('lists').description('load sanctions and PEP lists');
  lists
    .command('import <file...>')
    .description('load lists from files, whose format is recognised')
    .option(
      '--list <key>',
      'for a plain CSV or OpenSanctions file: the list that it replaces',
      listKey,
    )
    .option('--title <text>', 'what analysts see it called')
    .addOption(new Option('--kind <kind>', 'where the file does not say').choices(LIST_KINDS))
    .option('--column <field=header>', 'map a column of a plain CSV; repeat it for each', column)
    .addOption(
      new Option('--date-order <order>', 'for dates such as 01/02/1970').choices(['DMY', 'MDY']),
    )
    .option('--force', FORCE)
    .action(async (files: string[], options: ImportOptions) =>
      (await import('./lists.js')).importLists(files, options),
    );
  lists
    .command('update [key...]')
    .description('download the lists in LIST_SOURCES, or those named, and load them')
    .option('--force', FORCE)
    .action(async (keys: string[], options: { force?: boolean }) =>
      (await import('./lists.js')).updateLists(keys, options),
    );
  lists
    .command('status')
    .description('show the lists in force')
    .action(async () => (await import('./lists.js')).showLists());
  lists
    .command('remove <key>')
    .description('stop screening against a list')
    .action(async (key: string) => (await import('./lists.js')).removeList(key));
}

function listKey(text: string): string {
  if (/^[a-z0-9][a-z0-9-]{0,63}$/.test(text) && text !== 'own') return text;
  throw new InvalidArgumentError('Use lower-case letters, digits and hyphens, and not "own".');
}

function column(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, field, header] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!field || !header) throw new InvalidArgumentError('Write it like name="Full Name".');
  return { ...earlier, [field]: header };
}
