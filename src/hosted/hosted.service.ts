import { Injectable } from '@nestjs/common';
import { checkImage } from '../artifacts/true-type.js';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/http/api-error.js';
import type { DocumentType } from '../vision/document-reading.js';
import { findCapture, MAX_ATTEMPTS, recordConsent } from './captures.js';
import type { Flow, Progress } from './flow.js';
import type { HostedState } from './hosted.responses.js';
import { StepUpFlows } from './step-up-flows.js';
import { VerificationFlows } from './verification-flows.js';

/** All progress is kept on the server, so the page can be reloaded or opened on another phone. */
@Injectable()
export class HostedService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly verifications: VerificationFlows,
    private readonly stepUps: StepUpFlows,
  ) {}

  async find(token: string): Promise<Flow | undefined> {
    return (await this.verifications.open(token)) ?? this.stepUps.open(token);
  }

  /** The origins whose pages may frame this one, and are told of its progress. */
  async embedders(flow: Flow | undefined): Promise<string[]> {
    return flow?.mayBeEmbedded
      ? (await this.organizations.get(flow.organizationId)).embedOrigins
      : [];
  }

  async state(token: string): Promise<HostedState> {
    const flow = await this.open(token);
    const capture = await findCapture(this.database.prisma, flow);
    const { step, retake = null } = await flow.progress(capture);
    return {
      kind: flow.kind,
      organizationName: (await this.organizations.get(flow.organizationId)).name,
      step,
      retake,
      livenessAttemptsLeft: MAX_ATTEMPTS - (capture?.attempts ?? 0),
      embedOrigins: await this.embedders(flow),
    };
  }

  /** The flow, if it is at this step. Nothing is taken out of turn, or before consent. */
  async at(token: string, wanted: Progress['step']): Promise<Flow> {
    const flow = await this.open(token);
    const { step } = await flow.progress(await findCapture(this.database.prisma, flow));
    if (step === wanted) return flow;
    throw ApiError.conflict('wrong_step', `This is at the step "${step}". Reload the page.`);
  }

  async consent(token: string): Promise<void> {
    const flow = await this.at(token, 'consent');
    await recordConsent(this.database.prisma, flow);
    await flow.afterConsent?.();
  }

  async addDocument(token: string, type: DocumentType, bytes: Buffer): Promise<void> {
    const flow = await this.at(token, 'document');
    await checkImage('document', bytes, 'file');
    await flow.addDocument?.(bytes, type);
  }

  async addSelfie(token: string, bytes: Buffer): Promise<void> {
    const flow = await this.at(token, 'selfie');
    await checkImage('selfie', bytes, 'file');
    await flow.addSelfie?.(bytes);
  }

  async open(token: string): Promise<Flow> {
    const flow = await this.find(token);
    if (!flow) throw new ApiError(404, 'not_found', 'This link is not valid. Ask for a new one.');
    return flow;
  }
}
