import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma, ProcessingJob } from '../../platform/database/generated/client.js';
import { Log } from '../../platform/logging/log.js';
import { Scanner } from '../../platform/scanner/scanner.js';
import { Storage } from '../../platform/storage/storage.js';
import { SubjectsService } from '../../subjects/subjects.service.js';
import { wake } from '../../verification/evidence.js';
import { keyOf } from '../../verification/verification-record.js';
import { Vision } from '../../vision/vision.js';
import { getArtifact, type OwnedArtifact, previewKey } from '../artifact-record.js';
import { DocumentJudge } from '../documents/document-judge.js';
import { ANALYSIS_FAILED, FILE_DELETED } from '../evidence-slots.js';
import { SealedReadings } from '../sealed-readings.js';
import { Jobs } from './jobs.js';

/** A file that ends the analysing process this often is the cause, and is left alone. */
const MAX_ANALYSES = 3;
const SCANNER_DOWN = 'The scanner could not be reached. The file stays closed, and is tried again.';

type Step = (tx: PrismaTransaction) => Promise<unknown>;

/** What each kind of job does. A file is scanned, then analysed, and then its documents are judged. */
@Injectable()
export class Processing {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly storage: Storage,
    private readonly scanner: Scanner,
    private readonly vision: Vision,
    private readonly readings: SealedReadings,
    private readonly documents: DocumentJudge,
    private readonly jobs: Jobs,
    private readonly log: Log,
  ) {}

  async run(job: ProcessingJob): Promise<void> {
    if (!job.artifactId)
      return this.database.transaction((tx) => this.documents.judgeWithoutFile(tx, job));
    const artifact = await getArtifact(this.database.prisma, job, job.artifactId);
    if (job.type === 'document_analysis') return this.judgeDocuments(artifact);
    if (artifact.status === 'deleted') {
      return this.commit(artifact, {}, (tx) =>
        this.jobs.finish(tx, job, { status: 'failed', detail: FILE_DELETED }),
      );
    }
    const bytes = await this.storage.get(artifact);
    return job.type === 'malware_scan'
      ? this.scan(job, artifact, bytes)
      : this.analyse(job, artifact, bytes);
  }

  private async scan(job: ProcessingJob, artifact: OwnedArtifact, bytes: Buffer): Promise<void> {
    const { engine, threat } = await this.scanner.scan(bytes).catch(async (error: unknown) => {
      await this.commit(artifact, { scanStatus: 'error' }, (tx) =>
        tx.processingJob.update({ where: keyOf(job), data: { detail: SCANNER_DOWN } }),
      );
      throw error;
    });
    const finish: Step = (tx) =>
      this.jobs.finish(tx, job, { status: 'completed', engine, detail: threat ?? null });
    if (threat) {
      this.log.warn('A file was quarantined', {
        organizationId: artifact.organizationId,
        artifactId: artifact.id,
        threat,
      });
      return this.commit(
        artifact,
        { scanStatus: 'infected', status: 'quarantined', problem: `The scan found: ${threat}.` },
        finish,
      );
    }
    if (artifact.type === 'supporting_document')
      return this.commit(artifact, { scanStatus: 'clean', status: 'processed' }, finish);
    return this.commit(artifact, { scanStatus: 'clean' }, async (tx) => {
      await finish(tx);
      await this.jobs.add(tx, {
        organizationId: job.organizationId,
        type: 'image_analysis',
        artifactId: artifact.id,
      });
    });
  }

  private async analyse(job: ProcessingJob, artifact: OwnedArtifact, bytes: Buffer): Promise<void> {
    const kind = artifact.type === 'selfie_image' ? 'face' : 'document';
    const analysis =
      job.attempts > MAX_ANALYSES
        ? { unreadable: ANALYSIS_FAILED }
        : await this.vision.analyse({ kind, bytes });
    if ('unreadable' in analysis) {
      const problem = analysis.unreadable;
      return this.commit(artifact, { status: 'unreadable', problem }, (tx) =>
        this.jobs.finish(tx, job, { status: 'failed', detail: problem }),
      );
    }
    await this.storage.put(previewKey(artifact), Buffer.from(analysis.preview));
    const change = {
      status: 'processed',
      analysis: this.readings.seal(artifact, analysis.readings),
      problem: kind === 'face' ? (analysis.readings.faces.retake ?? null) : null,
    } as const;
    return this.commit(artifact, change, (tx) =>
      this.jobs.finish(tx, job, { status: 'completed' }),
    );
  }

  /** For a document that was submitted after its file had been read. */
  private judgeDocuments(artifact: OwnedArtifact): Promise<void> {
    return this.commit(artifact, {});
  }

  /** Stores a step, and lets everything that waited for it go on. */
  private commit(
    artifact: OwnedArtifact,
    data: Prisma.ArtifactUpdateManyMutationInput,
    step?: Step,
  ): Promise<void> {
    const { organizationId, id, verification } = artifact;
    return this.database.transaction(async (tx) => {
      await this.subjects.lock(tx, verification, verification.subjectId);
      await tx.artifact.updateMany({ where: { organizationId, id, status: 'uploaded' }, data });
      // If it was deleted meanwhile, what this step stored must go too.
      await tx.artifact.updateMany({
        where: { organizationId, id, status: 'deleted' },
        data: { reviewAt: new Date() },
      });
      await step?.(tx);
      await this.documents.judgeWaiting(tx, await getArtifact(tx, { organizationId }, id));
      await wake(tx, organizationId, verification.id);
    });
  }
}
