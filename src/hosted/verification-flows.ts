import { Injectable } from '@nestjs/common';
import { ArtifactStore } from '../artifacts/artifact-store.js';
import { DocumentsService } from '../artifacts/documents/documents.service.js';
import { KeptEvidence } from '../artifacts/kept-evidence.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Capture } from '../platform/database/generated/client.js';
import { type Slot, wake } from '../verification/evidence.js';
import { HostedLinks } from '../verification/hosted-links.js';
import { SealedInput } from '../verification/sealed-input.js';
import {
  getVerification,
  resultOf,
  type VerificationRecord,
} from '../verification/verification-record.js';
import { wantedEvidence } from '../verification/wanted-evidence.js';
import { closeLiveness } from './captures.js';
import type { Flow, LivenessEnd, Progress } from './flow.js';

/** The hosted page for a verification. It tells the person what to do next, and never the result. */
@Injectable()
export class VerificationFlows {
  constructor(
    private readonly database: Database,
    private readonly links: HostedLinks,
    private readonly sealed: SealedInput,
    private readonly evidence: KeptEvidence,
    private readonly store: ArtifactStore,
    private readonly documents: DocumentsService,
  ) {}

  async open(token: string): Promise<Flow | undefined> {
    const grant = this.links.read(token);
    if (!grant) return undefined;
    const verification = await getVerification(this.database.prisma, grant, { id: grant.id });
    return {
      ...grant,
      kind: 'verification',
      mayBeEmbedded: verification.flowMode === 'embedded',
      progress: (capture) => this.progress(verification, capture),
      addDocument: (bytes, type) =>
        this.documents.add(verification, bytes, { document_type: type }),
      addSelfie: (bytes) => this.store.add(verification, 'selfie_image', bytes),
      endLiveness: (end) => this.endLiveness(verification, end),
    };
  }

  private async progress(
    verification: VerificationRecord,
    capture: Capture | null,
  ): Promise<Progress> {
    const { status, expiresAt, checks } = verification;
    if (status !== 'pending') return { step: status === 'expired' ? 'expired' : 'done' };
    const results = checks.map(resultOf);
    const pending = results
      .filter(({ outcome }) => outcome.status === 'pending')
      .map(({ type }) => type);
    const wanted = wantedEvidence(pending, this.sealed.open(verification));
    if (wanted.size === 0) return { step: 'done' };
    if (!expiresAt || expiresAt <= new Date()) return { step: 'expired' };
    if (!capture) return { step: 'consent' };

    const { document, selfie } = await this.evidence.read(verification);
    const steps = [
      wanted.has('document') && stepFor('document', document),
      wanted.has('liveness') &&
        capture.liveness === 'open' &&
        ({ step: 'liveness', retake: capture.problem ?? undefined } as const),
      wanted.has('selfie') && stepFor('selfie', selfie),
    ];
    return steps.find(Boolean) || { step: 'done' };
  }

  /** The first frame becomes the selfie, so the face that is matched is the one that moved. */
  private endLiveness(
    verification: VerificationRecord,
    { status, front }: LivenessEnd,
  ): Promise<void> {
    const close = async (tx: PrismaTransaction, artifactId?: string): Promise<void> => {
      // In the order in which storing the frame locks them.
      await wake(tx, verification.organizationId, verification.id);
      await closeLiveness(tx, verification, status, artifactId);
    };
    if (!front) return this.database.transaction((tx) => close(tx));
    return this.store.add(verification, 'selfie_image', front.bytes, (tx, { id }) => close(tx, id));
  }
}

function stepFor(step: 'document' | 'selfie', slot: Slot<unknown>): Progress | undefined {
  if (slot.state === 'missing') return { step };
  if (slot.state === 'processing' || slot.state === 'stalled') return { step: 'processing' };
  return slot.state === 'unusable' && slot.mayRetake ? { step, retake: slot.problem } : undefined;
}
