export interface FileKey {
  organizationId: string;
  /** Of our own making, from letters, digits, `_` and `-`: a UUID, or like `art_<hex>-preview`. */
  id: string;
}

/** Where files are kept. */
export abstract class Storage {
  /** Durable once it resolves. It replaces a file whole or not at all, so it is safe to repeat. */
  abstract put(key: FileKey, bytes: Buffer): Promise<void>;
  abstract get(key: FileKey): Promise<Buffer>;
  /** Does nothing if there is no such file. */
  abstract remove(key: FileKey): Promise<void>;
}
