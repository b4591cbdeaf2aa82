import type { FieldContext } from '../crypto/field-cipher.js';
import type { FileKey } from './storage.js';

const PLAIN_NAME = /^[\w-]+$/;

/** The key as a relative path, which cannot lead out of its folder. */
export function keyPath({ organizationId, id }: FileKey): string {
  if (!PLAIN_NAME.test(organizationId) || !PLAIN_NAME.test(id)) {
    throw new Error('A file key holds only letters, digits, _ and -.');
  }
  return `${organizationId}/${id}`;
}

/** Where an upload waits to be checked. */
export function stagingPath(key: FileKey): string {
  return `staging/${keyPath(key)}`;
}

/** Binds a file's encryption to its key, so that it opens under no other. */
export function fileContext({ organizationId, id }: FileKey): FieldContext {
  return { ownerId: organizationId, purpose: `file ${id}` };
}
