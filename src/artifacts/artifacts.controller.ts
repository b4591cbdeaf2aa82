import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import type { Request } from 'express';
import { Caller, type KeyHolder, RequireIdentityKey } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { parseInput } from '../platform/http/input/parse-input.js';
import { PrefixedIdParam } from '../platform/http/prefixed-id.js';
import { answerOf } from '../platform/idempotency/idempotency-key.js';
import { Keyed, type KeyedCall, TakesIdempotencyKey } from '../platform/idempotency/keyed-call.js';
import { ArtifactRequest, CompletionRequest } from './artifact.requests.js';
import {
  ArtifactList,
  ArtifactWithTarget,
  JobList,
  SingleArtifactResponse,
} from './artifact.responses.js';
import { ArtifactsService } from './artifacts.service.js';

const ArtifactId = (): ParameterDecorator => PrefixedIdParam('art', 'artifact');
const VerificationId = (): ParameterDecorator => PrefixedIdParam('ver', 'verification');

@Controller('v1')
export class ArtifactsController {
  constructor(private readonly artifacts: ArtifactsService) {}

  @Post('verifications/:verification_id/artifacts')
  @RequireIdentityKey()
  @TakesIdempotencyKey()
  @Endpoint('Register a file, and get the target to upload it to', ArtifactWithTarget, {
    status: 201,
  })
  async register(
    @Keyed() call: KeyedCall,
    @VerificationId() id: string,
    @Body() body: ArtifactRequest,
  ): Promise<ArtifactWithTarget> {
    return answerOf(call.response, await this.artifacts.register(call, id, body));
  }

  @Get('verifications/:verification_id/artifacts')
  @RequireIdentityKey()
  @Endpoint("A verification's artifacts, newest first", ArtifactList)
  async list(@Caller() caller: KeyHolder, @VerificationId() id: string): Promise<ArtifactList> {
    return { data: await this.artifacts.list(caller, id) };
  }

  @Get('artifacts/:artifact_id')
  @RequireIdentityKey()
  @Endpoint('Read an artifact', SingleArtifactResponse)
  async read(
    @Caller() caller: KeyHolder,
    @ArtifactId() id: string,
  ): Promise<SingleArtifactResponse> {
    return { data: await this.artifacts.read(caller, id) };
  }

  @Get('artifacts/:artifact_id/jobs')
  @RequireIdentityKey()
  @Endpoint("An artifact's scan and analysis, newest first", JobList)
  async jobs(@Caller() caller: KeyHolder, @ArtifactId() id: string): Promise<JobList> {
    return { data: await this.artifacts.jobsOf(caller, id) };
  }

  @Post('artifacts/:artifact_id/complete-upload')
  @RequireIdentityKey()
  @ApiBody({ type: CompletionRequest, required: false })
  @Endpoint('Have the upload checked, scanned and analysed', SingleArtifactResponse)
  async complete(
    @Caller() caller: KeyHolder,
    @ArtifactId() id: string,
    @Req() request: Request,
  ): Promise<SingleArtifactResponse> {
    return {
      data: await this.artifacts.complete(
        caller,
        id,
        parseInput(CompletionRequest, request.body ?? {}),
      ),
    };
  }

  @Post('artifacts/:artifact_id/refresh-upload-target')
  @RequireIdentityKey()
  @Endpoint('Get a new upload target', ArtifactWithTarget)
  refresh(@Caller() caller: KeyHolder, @ArtifactId() id: string): Promise<ArtifactWithTarget> {
    return this.artifacts.refreshTarget(caller, id);
  }
}
