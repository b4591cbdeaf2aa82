import { EICAR } from './eicar.js';
import { findExecutable } from './executables.js';
import { findActiveContent } from './pdf/active-content.js';
import type { Scanner, ScanResult } from './scanner.js';

/** Finds what has no place in a document or a photo. It knows no malware signatures. */
export class StructuralScanner implements Scanner {
  async scan(bytes: Buffer): Promise<ScanResult> {
    const threat = await findThreat(bytes);
    return threat ? { engine: 'structural', threat } : { engine: 'structural' };
  }
}

async function findThreat(bytes: Buffer): Promise<string | undefined> {
  if (bytes.includes(EICAR)) return 'EICAR test file';
  return (await findExecutable(bytes)) ?? (await findActiveContent(bytes));
}
