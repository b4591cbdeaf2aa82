import { createSource, type Reading } from './create-source.js';
import type { ListFile } from './files/list-file.js';
import type { ListFormat } from './list-format.js';
import { identityOf } from './list-identity.js';
import type { ListOptions } from './list-source.js';
import type { PartyDraft } from './parties/party-draft.js';

type Reader = (file: ListFile, options: ListOptions, reading: Reading) => AsyncIterable<PartyDraft>;

/** For a format in which each file is a list of its own, with no fixed key. */
export function sourcePerFile(format: string, read: Reader): ListFormat['sources'] {
  return (files, options) =>
    files.map((file) =>
      createSource({
        ...identityOf(file, options),
        format,
        file,
        read: (_file, reading) => read(file, options, reading),
      }),
    );
}
