import { Body, Controller, Get, Post } from '@nestjs/common';
import { Caller, type KeyHolder, RequireIdentityKey } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { PrefixedIdParam } from '../platform/http/prefixed-id.js';
import { answerOf } from '../platform/idempotency/idempotency-key.js';
import { Keyed, type KeyedCall, TakesIdempotencyKey } from '../platform/idempotency/keyed-call.js';
import {
  KybRequest,
  KybSessionRequest,
  KycRequest,
  KycSessionRequest,
} from './verification.requests.js';
import { SessionResponse, VerificationResponse } from './verification.responses.js';
import { VerificationsService } from './verifications.service.js';

@Controller('v1')
export class VerificationsController {
  constructor(private readonly verifications: VerificationsService) {}

  @Post('verifications/kyc')
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Verify a person, and answer with the result', VerificationResponse)
  async verifyPerson(
    @Keyed() call: KeyedCall,
    @Body() request: KycRequest,
  ): Promise<VerificationResponse> {
    return answerOf(call.response, await this.verifications.verify({ ...call, request }));
  }

  @Post('verifications/kyb')
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Verify a business, and answer with the result', VerificationResponse)
  async verifyBusiness(
    @Keyed() call: KeyedCall,
    @Body() request: KybRequest,
  ): Promise<VerificationResponse> {
    return answerOf(call.response, await this.verifications.verify({ ...call, request }));
  }

  @Post('sessions/kyc')
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Start verifying a person', SessionResponse, { status: 201 })
  async openPersonSession(
    @Keyed() call: KeyedCall,
    @Body() request: KycSessionRequest,
  ): Promise<SessionResponse> {
    return answerOf(call.response, await this.verifications.openSession({ ...call, request }));
  }

  @Post('sessions/kyb')
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Start verifying a business', SessionResponse, { status: 201 })
  async openBusinessSession(
    @Keyed() call: KeyedCall,
    @Body() request: KybSessionRequest,
  ): Promise<SessionResponse> {
    return answerOf(call.response, await this.verifications.openSession({ ...call, request }));
  }

  @Get('verifications/:verification_id')
  @RequireIdentityKey()
  @Endpoint('Read a verification as it stands now', VerificationResponse)
  read(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('ver', 'verification') id: string,
  ): Promise<VerificationResponse> {
    return this.verifications.read(caller, id);
  }

  @Get('sessions/:session_id')
  @RequireIdentityKey()
  @Endpoint('Read a session, and what it waits for', SessionResponse)
  readSession(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('vsn', 'session') id: string,
  ): Promise<SessionResponse> {
    return this.verifications.readSession(caller, id);
  }
}
