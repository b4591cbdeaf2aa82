import { hkdfSync } from 'node:crypto';
import { seal, unseal } from './aes-gcm.js';

/** A data key as the database holds it, under the master key. */
export interface WrappedKey {
  id: string;
  wrapped: string;
}

export interface OpenedKeys {
  masterKey: string;
  dataKeys: Map<string, Buffer>;
}

export function wrapDataKey(masterKey: string, id: string, key: Buffer): WrappedKey {
  return { id, wrapped: seal(derive(masterKey), key, id).toString('base64url') };
}

/** Opens the data keys with whichever of the master keys fits, if any does. */
export function openDataKeys(rows: WrappedKey[], masterKeys: string[]): OpenedKeys | undefined {
  for (const masterKey of masterKeys) {
    try {
      return { masterKey, dataKeys: new Map(rows.map((row) => [row.id, unwrap(masterKey, row)])) };
    } catch {
      continue;
    }
  }
  return undefined;
}

function unwrap(masterKey: string, { id, wrapped }: WrappedKey): Buffer {
  return unseal(derive(masterKey), Buffer.from(wrapped, 'base64url'), id);
}

function derive(masterKey: string): Buffer {
  return Buffer.from(hkdfSync('sha256', masterKey, '', 'maigadi master key', 32));
}
