import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, RequireIngestionKey, type Tenant } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import {
  IDEMPOTENCY_KEY_HEADER,
  IdempotencyKey,
  REPLAYED_HEADER,
} from '../platform/idempotency/idempotency-key.js';
import { TransactionRequest } from './body/transaction.request.js';
import { DecisionResponse, toEvaluationResponse } from './evaluation.responses.js';
import { ChallengeSecrets } from './held/challenge-secrets.js';
import { IngestionLimit } from './ingestion-limit.js';
import { IngestionService } from './ingestion.service.js';

@Controller('api/v1/transactions')
export class IngestionController {
  constructor(
    private readonly ingestion: IngestionService,
    private readonly limit: IngestionLimit,
    private readonly secrets: ChallengeSecrets,
  ) {}

  @Post()
  @RequireIngestionKey()
  @ApiHeader({ name: IDEMPOTENCY_KEY_HEADER, required: true })
  @Endpoint('Decide a payment', DecisionResponse, {
    description: 'The decision is stored before it is sent. After a timeout, send the same again.',
  })
  async decide(
    @Caller() { organizationId }: Tenant,
    @IdempotencyKey() key: string,
    @Body() body: TransactionRequest,
    // For a returned value, Nest holds the request in a WeakMap until the next full collection.
    @Res() response: Response,
  ): Promise<void> {
    await this.limit.take(organizationId);
    const outcome = await this.ingestion.decide(organizationId, body, {
      scope: 'transactions',
      key,
    });
    if (outcome.replayed) response.setHeader(REPLAYED_HEADER, 'true');
    const { challenge } = outcome.transaction.evaluation;
    const answer = toEvaluationResponse(outcome.transaction);
    const challengeParts = challenge && this.secrets.describe(organizationId, challenge);
    response.json({ ...answer, ...challengeParts } satisfies DecisionResponse);
  }
}
