import { Injectable } from '@nestjs/common';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type {
  IdentityDocument,
  Prisma,
  ProcessingJob,
} from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { keyOf } from '../../verification/verification-record.js';
import type { DocumentReading } from '../../vision/document-reading.js';
import type { OwnedArtifact } from '../artifact-record.js';
import { FILE_DELETED } from '../evidence-slots.js';
import { Jobs } from '../jobs/jobs.js';
import { SealedReadings } from '../sealed-readings.js';
import { declarationSignals } from './declaration-signals.js';
import { reuseSignal } from './reuse-signal.js';

const NO_FILE = 'No file came with it, so nothing was read. Submit it again with an artifact_id.';
const TOO_LITTLE_READ =
  'The name and number could not be read. Photograph the whole page, flat and in good light.';

type Verdict = Prisma.IdentityDocumentUpdateInput & Pick<IdentityDocument, 'status' | 'problem'>;

/** Gives a submitted document its signals, once its file has been read. */
@Injectable()
export class DocumentJudge {
  constructor(
    private readonly readings: SealedReadings,
    private readonly jobs: Jobs,
  ) {}

  /** The subject is locked. Documents whose file is still being processed go on waiting. */
  async judgeWaiting(tx: PrismaTransaction, artifact: OwnedArtifact): Promise<void> {
    if (artifact.status === 'uploaded') return;
    const { organizationId, id: artifactId } = artifact;
    const waiting = await tx.processingJob.findMany({
      where: { organizationId, artifactId, type: 'document_analysis', status: 'pending' },
    });
    const reading = this.readings.open(artifact)?.document;
    const unusable = { status: 'unusable', problem: artifact.problem ?? FILE_DELETED } as const;
    for (const job of waiting) {
      const document = await tx.identityDocument.findUniqueOrThrow({ where: documentKey(job) });
      await this.store(
        tx,
        job,
        reading ? await this.judge(tx, document, artifact, reading) : unusable,
      );
    }
  }

  judgeWithoutFile(tx: PrismaTransaction, job: ProcessingJob): Promise<void> {
    return this.store(tx, job, { status: 'unusable', problem: NO_FILE });
  }

  private async judge(
    tx: PrismaTransaction,
    document: IdentityDocument,
    artifact: OwnedArtifact,
    reading: DocumentReading,
  ): Promise<Verdict> {
    const problem =
      reading.retake ??
      (document.side === 'front' && readsTooLittle(reading) ? TOO_LITTLE_READ : null);
    if (problem) return { status: 'retake_needed', problem, signals: toJson(reading.signals) };
    const readNumber = this.readings.numberIndex(document.organizationId, reading.fields.number);
    const signals = [
      ...reading.signals,
      ...declarationSignals(document, reading, readNumber, new Date().toISOString().slice(0, 10)),
      await reuseSignal(tx, artifact, readNumber),
    ];
    const status = signals.some((signal) => signal.status === 'failed') ? 'flagged' : 'accepted';
    return { status, problem: null, readNumber, signals: toJson(signals) };
  }

  private async store(tx: PrismaTransaction, job: ProcessingJob, verdict: Verdict): Promise<void> {
    await tx.identityDocument.update({ where: documentKey(job), data: verdict });
    await this.jobs.finish(tx, job, {
      status: verdict.status === 'unusable' ? 'failed' : 'completed',
      detail: verdict.problem,
    });
  }
}

/** A failed signal is worth showing even so: tampering may be why a field was left out. */
function readsTooLittle({ fields, signals }: DocumentReading): boolean {
  const isComplete = Boolean(fields.number && (fields.lastName ?? fields.fullName));
  return !isComplete && !signals.some(({ status }) => status === 'failed');
}

function documentKey({
  organizationId,
  documentId,
}: ProcessingJob): Prisma.IdentityDocumentWhereUniqueInput {
  return keyOf({ organizationId, id: String(documentId) });
}
