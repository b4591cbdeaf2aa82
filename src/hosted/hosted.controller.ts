import { Body, Controller, Get, Param, Post, Query, UploadedFile, UseGuards } from '@nestjs/common';
import { Public } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { type FormFile, requireFile, TakesFile } from '../platform/http/uploads.js';
import { MAX_UPLOAD_MEGABYTES } from '../platform/storage/uploads.js';
import { HostedTokenGuard } from './hosted-token.guard.js';
import { FramesRequest, HostedDocumentQuery } from './hosted.requests.js';
import { HeadTurns, HostedState } from './hosted.responses.js';
import { HostedService } from './hosted.service.js';
import { LivenessService } from './liveness.service.js';

/** What the hosted page calls. The token in the path is the credential. */
@Controller('v1/hosted/:token')
@UseGuards(HostedTokenGuard)
export class HostedController {
  constructor(
    private readonly hosted: HostedService,
    private readonly liveness: LivenessService,
  ) {}

  @Get()
  @Public()
  @Endpoint('What the person is to do next', HostedState)
  state(@Param('token') token: string): Promise<HostedState> {
    return this.hosted.state(token);
  }

  @Post('consent')
  @Public()
  @Endpoint("Record the person's consent", HostedState)
  async consent(@Param('token') token: string): Promise<HostedState> {
    await this.hosted.consent(token);
    return this.hosted.state(token);
  }

  @Post('document')
  @Public()
  @TakesFile({ megabytes: MAX_UPLOAD_MEGABYTES })
  @Endpoint('Send the front of a document', HostedState)
  async document(
    @Param('token') token: string,
    @Query() query: HostedDocumentQuery,
    @UploadedFile() form?: FormFile,
  ): Promise<HostedState> {
    await this.hosted.addDocument(token, query.type, requireFile(form).buffer);
    return this.hosted.state(token);
  }

  @Post('selfie')
  @Public()
  @TakesFile({ megabytes: MAX_UPLOAD_MEGABYTES })
  @Endpoint('Send a selfie', HostedState)
  async selfie(
    @Param('token') token: string,
    @UploadedFile() form?: FormFile,
  ): Promise<HostedState> {
    await this.hosted.addSelfie(token, requireFile(form).buffer);
    return this.hosted.state(token);
  }

  @Post('liveness')
  @Public()
  @Endpoint('Get the head turns to make, within 3 minutes', HeadTurns)
  async startLiveness(@Param('token') token: string): Promise<HeadTurns> {
    return { moves: await this.liveness.start(await this.hosted.at(token, 'liveness')) };
  }

  @Post('liveness/frames')
  @Public()
  @Endpoint('Send a frame of each head turn, to be judged', HostedState)
  async frames(@Param('token') token: string, @Body() body: FramesRequest): Promise<HostedState> {
    const frames = body.frames.map((frame) => Buffer.from(frame, 'base64'));
    await this.liveness.answer(await this.hosted.at(token, 'liveness'), frames);
    return this.hosted.state(token);
  }

  @Post('liveness/skip')
  @Public()
  @Endpoint('Go on without a camera. Liveness is then not proved', HostedState)
  async skipLiveness(@Param('token') token: string): Promise<HostedState> {
    await this.liveness.skip(await this.hosted.at(token, 'liveness'));
    return this.hosted.state(token);
  }
}
