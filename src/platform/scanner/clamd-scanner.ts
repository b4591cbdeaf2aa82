import { instream } from './clamd-instream.js';
import type { Scanner, ScanResult } from './scanner.js';
import { StructuralScanner } from './structural-scanner.js';

const TIMEOUT_MS = 60_000;
const CLEAN = 'stream: OK';
const FOUND = /^stream: (.+) FOUND$/;

/** The structural checks, then clamd's signatures. Only clamd's own OK makes a file clean. */
export class ClamdScanner implements Scanner {
  private readonly structural = new StructuralScanner();

  constructor(
    private readonly url: string,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {}

  async scan(bytes: Buffer): Promise<ScanResult> {
    const structural = await this.structural.scan(bytes);
    if (structural.threat) return structural;
    const answer = await instream(this.url, bytes, this.timeoutMs);
    if (answer === CLEAN) return { engine: 'clamd' };
    const threat = FOUND.exec(answer)?.[1];
    if (!threat) throw new Error(`clamd could not scan the file: ${answer}`);
    return { engine: 'clamd', threat };
  }
}
