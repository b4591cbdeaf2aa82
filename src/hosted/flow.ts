import type { Capture, LivenessStatus } from '../platform/database/generated/client.js';
import type { Grant } from '../platform/crypto/grant-token.js';
import type { DocumentType } from '../vision/document-reading.js';
import type { Face } from '../vision/face-reading.js';

export const STEPS = [
  'consent',
  'document',
  'selfie',
  'liveness',
  'processing',
  'done',
  'expired',
] as const;

export interface Progress {
  step: (typeof STEPS)[number];
  /** Why the last try at this step did not do. */
  retake?: string;
}

export interface LivenessEnd {
  status: Exclude<LivenessStatus, 'open'>;
  /** The first frame, of the attempt that passed or of the last that failed. */
  front?: { bytes: Buffer; face: Face };
}

/** What a token opens: one verification, or one payment's challenge. */
export interface Flow extends Grant {
  kind: 'verification' | 'payment';
  mayBeEmbedded: boolean;
  progress(capture: Capture | null): Promise<Progress>;
  afterConsent?(): Promise<void>;
  addDocument?(bytes: Buffer, type: DocumentType): Promise<void>;
  addSelfie?(bytes: Buffer): Promise<void>;
  endLiveness(end: LivenessEnd): Promise<void>;
}
