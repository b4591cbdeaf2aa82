export interface ScanResult {
  /** Which engine looked. `structural` knows no signatures. */
  engine: 'clamd' | 'structural';
  /** What was found, in a few words. Absent when the file is clean. */
  threat?: string;
}

/** Looks for malware. It rejects when it could not look, so nothing is called clean unseen. */
export abstract class Scanner {
  abstract scan(bytes: Buffer): Promise<ScanResult>;
}
