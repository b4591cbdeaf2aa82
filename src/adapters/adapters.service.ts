import { Injectable } from '@nestjs/common';
import stringify from 'safe-stable-stringify';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { Database } from '../platform/database/database.js';
import type { Decision } from '../platform/database/generated/enums.js';
import { ApiError } from '../platform/http/api-error.js';
import type { TransactionRequest } from '../transactions/body/transaction.request.js';
import type { Outcome } from '../transactions/decision/decided-transaction.js';
import { ChallengeSecrets } from '../transactions/held/challenge-secrets.js';
import { IngestionLimit } from '../transactions/ingestion-limit.js';
import { type Idempotency, IngestionService } from '../transactions/ingestion.service.js';
import type { AdapterQuery } from './adapter.requests.js';
import type { AdaptedPayment, AdapterDecision } from './adapter.responses.js';
import type { Adapter, Draft, MappingContext } from './mapping/adapter.js';
import type { Payload } from './mapping/payload.js';
import { toRequest } from './to-request.js';

const SEVERITY: Record<Decision, number> = { ALLOW: 0, CHALLENGE: 1, REVIEW: 2, BLOCK: 3 };
const CARD_TOKEN_LENGTH = 12;

export interface SourceMessage {
  adapter: Adapter;
  payload: Payload;
  query: AdapterQuery;
  idempotencyKey: string | undefined;
}

@Injectable()
export class AdaptersService {
  constructor(
    private readonly ingestion: IngestionService,
    private readonly limit: IngestionLimit,
    private readonly secrets: ChallengeSecrets,
    private readonly cipher: FieldCipher,
    private readonly database: Database,
  ) {}

  async decide(
    organizationId: string,
    message: SourceMessage,
  ): Promise<{ answer: AdapterDecision; replayed: boolean }> {
    await this.limit.take(organizationId);
    const context = await this.contextFor(organizationId, message.query);
    const drafts = message.adapter.map(message.payload, context);
    const idempotency = this.idempotencyOf(organizationId, message, drafts);
    const attempt = async (): Promise<Outcome[]> => {
      const requests = await this.complete(organizationId, drafts, context);
      return this.decideAll(organizationId, requests, idempotency);
    };
    // Of two events that come together, the second must take its parties from the first.
    const outcomes = await attempt().catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'transaction_conflict') return attempt();
      throw error;
    });

    const results = outcomes.map((one) => this.resultOf(organizationId, one)).sort(mostSevereFirst);
    const answer = { adapterKey: message.adapter.key, ...(results[0] as AdaptedPayment) };
    return {
      answer: results.length > 1 ? { ...answer, results } : answer,
      replayed: outcomes.some(({ replayed }) => replayed),
    };
  }

  private async complete(
    organizationId: string,
    drafts: Draft[],
    { nowMs }: MappingContext,
  ): Promise<TransactionRequest[]> {
    const ids = drafts.map(({ id }) => id);
    const stored = await this.ingestion.firstMessages(organizationId, ids);
    return drafts.map((draft) => toRequest(draft, stored.get(draft.id), nowMs));
  }

  /**
   * The first payment carries the key for the whole message, and goes alone so that a misused key
   * stores nothing. Their ids keep the others from counting twice.
   */
  private async decideAll(
    organizationId: string,
    requests: TransactionRequest[],
    idempotency: Idempotency | undefined,
  ): Promise<Outcome[]> {
    const [first, ...others] = requests as [TransactionRequest, ...TransactionRequest[]];
    if (others.length > 0) await this.refuseConflicts(organizationId, others);
    const outcome = await this.ingestion.decide(organizationId, first, idempotency);
    const rest = others.map((request) => this.ingestion.decide(organizationId, request));
    return [outcome, ...(await Promise.all(rest))];
  }

  private async refuseConflicts(
    organizationId: string,
    requests: TransactionRequest[],
  ): Promise<void> {
    const prospects = await this.ingestion.foresee(organizationId, requests);
    const conflicting = requests[prospects.indexOf('conflict')];
    if (!conflicting) return;
    const detail = `${conflicting.id} is the id of a payment with another amount or party.`;
    throw ApiError.conflict('transaction_conflict', `${detail} Nothing was stored.`);
  }

  private async contextFor(organizationId: string, query: AdapterQuery): Promise<MappingContext> {
    const organization = await this.database.prisma.organization.findUniqueOrThrow({
      where: { id: organizationId },
      select: { timezone: true },
    });
    const tokenContext = { ownerId: organizationId, purpose: 'card number' };
    return {
      own: query,
      timezone: query.timezone,
      organizationTimezone: organization.timezone,
      nowMs: Date.now(),
      cardToken: (digits) =>
        this.cipher.blindIndex(digits, tokenContext).slice(0, CARD_TOKEN_LENGTH),
    };
  }

  /** The fingerprint is keyed, since a draft may hold a BVN. */
  private idempotencyOf(
    organizationId: string,
    { adapter, idempotencyKey: key }: SourceMessage,
    drafts: Draft[],
  ): Idempotency | undefined {
    if (key === undefined) return undefined;
    const context = { ownerId: organizationId, purpose: 'adapter message' };
    const fingerprint = this.cipher.blindIndex(stringify(drafts), context);
    return { scope: `adapters/${adapter.key}`, key, fingerprint };
  }

  private resultOf(organizationId: string, { transaction }: Outcome): AdaptedPayment {
    const { decision, riskScore, challenge } = transaction.evaluation;
    return {
      externalTransactionId: transaction.payment.body.id,
      transactionId: transaction.id,
      decision,
      riskScore,
      ...(challenge && this.secrets.describe(organizationId, challenge)),
    };
  }
}

function mostSevereFirst(one: AdaptedPayment, other: AdaptedPayment): number {
  return SEVERITY[other.decision] - SEVERITY[one.decision] || other.riskScore - one.riskScore;
}
