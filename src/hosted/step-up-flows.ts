import { Injectable } from '@nestjs/common';
import { findArtifact } from '../artifacts/artifact-record.js';
import { SealedReadings } from '../artifacts/sealed-readings.js';
import { Database } from '../platform/database/database.js';
import type { Capture } from '../platform/database/generated/client.js';
import type { HeldChallenge } from '../step-up/challenge-outcomes.js';
import { phaseOf } from '../step-up/challenge-phase.js';
import { ChallengesService, type OwnResult } from '../step-up/challenges.service.js';
import { findProvenSubjectIds } from '../subjects/linked-subjects.js';
import { linkOfStored } from '../transactions/customer-identities.js';
import { findVerifiedSelfie } from '../verification/verified-face.js';
import type { Face } from '../vision/face-reading.js';
import { compareFaces } from '../vision/faces/compare-faces.js';
import type { Flow, LivenessEnd, Progress } from './flow.js';

const BOTH = ['liveness', 'face_match'];
const NO_FACE: OwnResult = {
  status: 'INCONCLUSIVE',
  failureClassification: 'NO_VERIFIED_FACE',
  needsAnalyst: true,
};
const BY_LIVENESS: Record<'failed' | 'skipped', OwnResult> = {
  failed: {
    status: 'FAILED',
    failureClassification: 'LIVENESS_FAILED',
    completedChecks: ['liveness'],
  },
  skipped: { status: 'INCONCLUSIVE', failureClassification: 'NO_CAMERA' },
};
const BY_FACE: Record<ReturnType<typeof compareFaces>['verdict'], OwnResult> = {
  same: { status: 'PASSED', completedChecks: BOTH },
  unsure: {
    status: 'INCONCLUSIVE',
    failureClassification: 'FACE_UNCERTAIN',
    completedChecks: BOTH,
    needsAnalyst: true,
  },
  different: { status: 'FAILED', failureClassification: 'FACE_MISMATCH', completedChecks: BOTH },
};

/** The hosted page for a challenged payment: head turns, by the customer's verified face. */
@Injectable()
export class StepUpFlows {
  constructor(
    private readonly database: Database,
    private readonly challenges: ChallengesService,
    private readonly readings: SealedReadings,
  ) {}

  async open(token: string): Promise<Flow | undefined> {
    const challenge = await this.challenges.findByToken(token);
    if (!challenge) return undefined;
    return {
      organizationId: challenge.organizationId,
      id: challenge.id,
      kind: 'payment',
      mayBeEmbedded: true,
      progress: (capture) => Promise.resolve(progressOf(challenge, capture)),
      // With nothing to compare it to, there is no reason to film anyone.
      afterConsent: async () => {
        if (!(await this.verifiedFace(challenge)))
          await this.challenges.conclude(challenge, NO_FACE);
      },
      endLiveness: async (end) =>
        this.challenges.conclude(challenge, await this.resultOf(challenge, end)),
    };
  }

  private async resultOf(
    challenge: HeldChallenge,
    { status, front }: LivenessEnd,
  ): Promise<OwnResult> {
    if (status !== 'passed') return BY_LIVENESS[status];
    const verified = await this.verifiedFace(challenge);
    if (!verified || !front) return NO_FACE;
    const { verdict, distance } = compareFaces(front.face.descriptor, verified.descriptor);
    const summary = `distance ${distance.toFixed(2)} from the verified face`;
    return {
      ...BY_FACE[verdict],
      evidenceReferences: [{ type: 'face_match', reference: challenge.id, summary }],
    };
  }

  private async verifiedFace({
    organizationId,
    transaction,
  }: HeldChallenge): Promise<Face | undefined> {
    const { prisma, sql } = this.database;
    const subjectIds = await findProvenSubjectIds(sql, organizationId, linkOfStored(transaction));
    const artifactId = await findVerifiedSelfie(prisma, organizationId, subjectIds);
    const artifact = artifactId ? await findArtifact(prisma, { organizationId }, artifactId) : null;
    return this.readings.open(artifact)?.faces.face;
  }
}

function progressOf(challenge: HeldChallenge, capture: Capture | null): Progress {
  const phase = phaseOf(challenge);
  if (phase !== 'open') return { step: phase === 'answered' ? 'done' : 'expired' };
  return capture ? { step: 'liveness', retake: capture.problem ?? undefined } : { step: 'consent' };
}
