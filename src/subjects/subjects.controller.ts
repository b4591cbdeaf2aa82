import { Controller, Get } from '@nestjs/common';
import { Caller, type KeyHolder, RequireIdentityKey } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { PrefixedIdParam } from '../platform/http/prefixed-id.js';
import {
  BusinessProfileResponse,
  RiskResponse,
  SubjectContextResponse,
  toBusinessProfile,
  toContext,
  toRisk,
} from './subject.responses.js';
import { SubjectsService } from './subjects.service.js';

@Controller('v1')
export class SubjectsController {
  constructor(private readonly subjects: SubjectsService) {}

  @Get('subjects/:subject_id/context')
  @RequireIdentityKey()
  @Endpoint('What is known of a subject, without its evidence', SubjectContextResponse)
  async context(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('sub', 'subject') id: string,
  ): Promise<SubjectContextResponse> {
    return { data: toContext(await this.subjects.get(caller, id)) };
  }

  @Get('subjects/:subject_id/risk')
  @RequireIdentityKey()
  @Endpoint("A subject's latest risk assessment", RiskResponse)
  async risk(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('sub', 'subject') id: string,
  ): Promise<RiskResponse> {
    const [latest] = await this.subjects.riskHistory(await this.subjects.get(caller, id), 1);
    if (latest) return toRisk(latest);
    throw new ApiError(
      404,
      'not_assessed',
      'This subject has no assessment until a verification concludes.',
    );
  }

  @Get('businesses/:subject_id')
  @RequireIdentityKey()
  @Endpoint('The profile of a business', BusinessProfileResponse)
  async business(
    @Caller() caller: KeyHolder,
    @PrefixedIdParam('sub', 'subject') id: string,
  ): Promise<BusinessProfileResponse> {
    const subject = await this.subjects.get(caller, id);
    if (subject.type !== 'business') throw ApiError.notFound('business');
    return { data: toBusinessProfile(subject) };
  }
}
