import type { ListKind } from '../../listed-party.js';
import type { Reading } from './create-source.js';
import type { ListFile } from './files/list-file.js';
import type { ListOptions } from './list-source.js';

const PEP_WORDS = /(?<![a-z])peps?(?![a-z])|politically.?exposed/i;
const SANCTIONS_WORDS = /sanction|nigsac|terror|designat/i;

export function mentionsPeps(text: string): boolean {
  return PEP_WORDS.test(text);
}

/** The kind of entries that do not state their own. A guess is noted for the operator. */
export function chooseKind(
  file: ListFile,
  options: ListOptions,
  reading: Reading,
  hasPepColumns = false,
): ListKind {
  if (options.kind) {
    return options.kind;
  }
  const names = `${file.name} ${options.key ?? ''}`;
  const isPep = !SANCTIONS_WORDS.test(names) && (hasPepColumns || mentionsPeps(names));
  reading.note(
    isPep
      ? 'Read as a PEP list, going by its name and columns. If it is not, use --kind sanctions.'
      : 'Read as a sanctions list. If it lists politically exposed persons, use --kind pep.',
  );
  return isPep ? 'pep' : 'sanctions';
}
