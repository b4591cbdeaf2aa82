import type { DocumentReading } from './document-reading.js';
import type { FaceReading } from './face-reading.js';

export interface VisionTask {
  kind: 'document' | 'face';
  bytes: Uint8Array;
}

export interface Readings {
  /** On a document, its portrait. */
  faces: FaceReading;
  document?: DocumentReading;
}

/** `unreadable` is for the person who sent the file. */
export type Analysis = { readings: Readings; preview: Uint8Array } | { unreadable: string };

export type VisionReply = Analysis | { fault: string };
