import { Body, Controller, createParamDecorator, Post } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { type KeyHolder, RequireIdentityKey } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { checkedId } from '../../platform/http/prefixed-id.js';
import { answerOf, idempotencyKeyOf } from '../../platform/idempotency/idempotency-key.js';
import { ActivityResponse } from '../subject.responses.js';
import {
  AccessEventRequest,
  DirectorChangeRequest,
  ScreeningEventRequest,
  SecurityEventRequest,
} from './activity.requests.js';
import { ActivityService, type Recording } from './activity.service.js';
import {
  accessReport,
  directorReport,
  type Report,
  screeningReport,
  securityReport,
} from './reports.js';

const ACCEPTED = { status: 202 };

type RecordedRequest = Recording & { response: Response };

/** What the four routes all take from a request, besides its body. */
const Recorded = createParamDecorator((_data: unknown, context): RecordedRequest => {
  const http = context.switchToHttp();
  const request = http.getRequest<Request>();
  return {
    scope: request.user as KeyHolder,
    subjectId: checkedId('sub', 'subject', String(request.params.subject_id)),
    idempotencyKey: idempotencyKeyOf(request),
    response: http.getResponse<Response>(),
  };
});

@ApiParam({ name: 'subject_id', type: String })
@Controller('v1/subjects/:subject_id')
export class ActivityController {
  constructor(private readonly activity: ActivityService) {}

  @Post('access-events')
  @RequireIdentityKey()
  @Endpoint('Report a login, or a failed one', ActivityResponse, ACCEPTED)
  access(
    @Recorded() recording: RecordedRequest,
    @Body() body: AccessEventRequest,
  ): Promise<ActivityResponse> {
    return this.record(recording, accessReport(body));
  }

  @Post('security-events')
  @RequireIdentityKey()
  @Endpoint('Report a password reset or a PIN change', ActivityResponse, ACCEPTED)
  security(
    @Recorded() recording: RecordedRequest,
    @Body() body: SecurityEventRequest,
  ): Promise<ActivityResponse> {
    return this.record(recording, securityReport(body));
  }

  @Post('screening-events')
  @RequireIdentityKey()
  @Endpoint('Report the result of screening done elsewhere', ActivityResponse, ACCEPTED)
  screening(
    @Recorded() recording: RecordedRequest,
    @Body() body: ScreeningEventRequest,
  ): Promise<ActivityResponse> {
    return this.record(recording, screeningReport(body));
  }

  @Post('business-director-changes')
  @RequireIdentityKey()
  @Endpoint('Report a change of directors. A new one is screened', ActivityResponse, ACCEPTED)
  directors(
    @Recorded() recording: RecordedRequest,
    @Body() body: DirectorChangeRequest,
  ): Promise<ActivityResponse> {
    return this.record(recording, directorReport(body));
  }

  private async record(recording: RecordedRequest, report: Report): Promise<ActivityResponse> {
    return { data: answerOf(recording.response, await this.activity.record(recording, report)) };
  }
}
