import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, RequireIngestionKey, type Tenant } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { originOf } from '../platform/http/origin.js';
import {
  answerOf,
  IDEMPOTENCY_KEY_HEADER,
  IdempotencyKey,
} from '../platform/idempotency/idempotency-key.js';
import {
  ChallengeEventRequest,
  type Report,
  ResolveChallengeRequest,
} from './challenge.requests.js';
import { ChallengeReportResponse } from './challenge.responses.js';
import { ChallengesService } from './challenges.service.js';

@Controller('api/v1/transactions')
@ApiHeader({ name: IDEMPOTENCY_KEY_HEADER, required: true })
export class ChallengesController {
  constructor(private readonly challenges: ChallengesService) {}

  @Post('challenge-events')
  @RequireIngestionKey()
  @Endpoint('Report that a challenge has started, or was cancelled', ChallengeReportResponse)
  progress(
    @Caller() tenant: Tenant,
    @IdempotencyKey() key: string,
    @Body() body: ChallengeEventRequest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ChallengeReportResponse> {
    return this.answer(tenant, { scope: 'challenge-events', key }, body, response);
  }

  @Post('resolve-challenge')
  @RequireIngestionKey()
  @Endpoint("Report a challenge's result", ChallengeReportResponse)
  resolve(
    @Caller() tenant: Tenant,
    @IdempotencyKey() key: string,
    @Body() body: ResolveChallengeRequest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<ChallengeReportResponse> {
    return this.answer(tenant, { scope: 'resolve-challenge', key }, body, response);
  }

  private async answer(
    { organizationId }: Tenant,
    idempotency: { scope: string; key: string },
    report: Report,
    response: Response,
  ): Promise<ChallengeReportResponse> {
    const caller = { organizationId, agent: 'api key', origin: originOf(response.req) } as const;
    const done = await this.challenges.report(caller, idempotency, report);
    const answer = answerOf(response, done);
    return { ...answer, idempotent: answer.idempotent || done.replayed };
  }
}
