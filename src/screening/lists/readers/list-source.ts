import type { ListedParty, ListKind } from '../../listed-party.js';

/** A file that must not be loaded. The message names it, and says why and what to do. */
export class ListRefused extends Error {
  override readonly name = 'ListRefused';
}

/** One list, in one file or several, that has been recognised and can be read. */
export interface ListSource {
  key: string;
  title: string;
  format: string;
  files: string[];
  /** Known once `read()` has ended, if the file says. */
  publishedAt?: Date;
  /**
   * Things an operator should know, such as a missing companion file, guessed columns or skipped
   * rows. Complete once `read()` has ended.
   */
  notes: string[];
  /** Damage may show only at the end of a file, so use no party until this has ended. */
  read(onProgress?: (fraction: number) => void): AsyncIterable<ListedParty>;
}

export interface ListOptions {
  key?: string;
  title?: string;
  kind?: ListKind;
  /** From our field to the file's header. */
  columns?: Record<string, string>;
  dateOrder?: 'DMY' | 'MDY';
}
