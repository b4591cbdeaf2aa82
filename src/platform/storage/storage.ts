export interface FileKey {
  organizationId: string;
  /** A UUID of our own making. */
  id: string;
}

/** Where files are kept. A file is durable once `put` resolves. */
export abstract class Storage {
  abstract put(key: FileKey, bytes: Buffer): Promise<void>;
  abstract get(key: FileKey): Promise<Buffer>;
}
