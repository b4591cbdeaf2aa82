import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { LivenessStatus } from '../platform/database/generated/enums.js';
import type { Scope } from '../platform/http/access.js';
import type { DocumentReading, Signal } from '../vision/document-reading.js';
import type { Face } from '../vision/face-reading.js';
import type { Individual } from './subject.requests.js';
import type { VerificationRecord } from './verification-record.js';
import type { SessionSummary } from './verification.responses.js';

/** The latest piece of one kind of evidence. */
export type Slot<Value> =
  | { state: 'missing' }
  | { state: 'processing' }
  /** The scanner or the models failed. It says nothing about the file. */
  | { state: 'stalled'; problem: string }
  /** `mayRetake` is false for an infected file, and after too many tries. */
  | { state: 'unusable'; problem: string; mayRetake: boolean; isOurFault: boolean }
  | { state: 'ready'; artifactId: string; sha256: string; value: Value };

export interface DocumentEvidence {
  reading: DocumentReading;
  /** Of every side that has been read. */
  signals: Signal[];
}

export interface Evidence {
  document: Slot<DocumentEvidence>;
  /** The face on the latest document, even if its text could not be read. */
  portrait?: Face;
  /** Once liveness has passed, only the one that was taken then. */
  selfie: Slot<Face>;
  /** `artifactId` is the selfie that was taken while it passed. */
  liveness: { status: LivenessStatus | 'unstarted'; problem?: string; artifactId?: string };
}

export interface Images {
  document?: Buffer;
  selfie?: Buffer;
}

export type EvidenceCounts = Omit<SessionSummary, 'requested_checks' | 'open_review_count'>;

export interface EvidenceSource {
  /** The bytes of a request's images. It refuses what is no image, before anything is stored. */
  resolve(scope: Scope, individual: Individual | undefined): Promise<Images>;
  attach(verification: VerificationRecord, images: Images): Promise<void>;
  read(verification: VerificationRecord): Promise<Evidence>;
  count(db: PrismaTransaction, verification: VerificationRecord): Promise<EvidenceCounts>;
}

/** Where the module that keeps evidence registers, so that this one need not import it. */
@Injectable()
export class EvidenceHook {
  source!: EvidenceSource;
}

/** Has a verification's pending checks run again, since something new has come. */
export async function wake(
  tx: PrismaTransaction,
  organizationId: string,
  id: string,
): Promise<void> {
  await tx.verification.updateMany({
    where: { organizationId, id, status: 'pending' },
    data: { dueAt: new Date(), updatedAt: new Date() },
  });
}
