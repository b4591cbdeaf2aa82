import type { FileKey } from './file-key.js';

/** Where files are kept. It sees only their encrypted bytes. */
export interface FileStore {
  /** In an operator's words. */
  readonly place: string;
  /** Whole or not at all, and durable once it resolves. */
  write(key: FileKey, sealed: Buffer): Promise<void>;
  read(key: FileKey): Promise<Buffer | undefined>;
  remove(key: FileKey): Promise<void>;
  /** Every organization's files, without the uploads that wait to be checked. */
  list(): AsyncIterable<FileKey>;
}
