import type { FieldContext } from '../crypto/field-cipher.js';

export interface FileKey {
  organizationId: string;
  /** Of our own making, from letters, digits, `_` and `-`: a UUID, or like `art_<hex>-preview`. */
  id: string;
}

const PLAIN_NAME = /^[\w-]+$/;
const KEY_PATH = /^([\da-f-]{36})\/([\w-]+)$/;

/** The key as a relative path, which cannot lead out of its folder. */
export function keyPath({ organizationId, id }: FileKey): string {
  if (!PLAIN_NAME.test(organizationId) || !PLAIN_NAME.test(id)) {
    throw new Error('A file key holds only letters, digits, _ and -.');
  }
  return `${organizationId}/${id}`;
}

/** Undefined for anything else that shares the folder, such as drafts and staged uploads. */
export function parseKeyPath(path: string): FileKey | undefined {
  const [, organizationId, id] = KEY_PATH.exec(path) ?? [];
  return organizationId && id ? { organizationId, id } : undefined;
}

/** Where an upload waits to be checked. */
export function stagingPath(key: FileKey): string {
  return `staging/${keyPath(key)}`;
}

/** Binds a file's encryption to its key, so that it opens under no other. */
export function fileContext({ organizationId, id }: FileKey): FieldContext {
  return { ownerId: organizationId, purpose: `file ${id}` };
}
