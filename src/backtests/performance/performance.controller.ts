import { Controller, Get, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { OPTIONAL } from '../../platform/http/input/field-types.js';
import { DayOrInstant } from '../../platform/time/period.js';
import { PerformanceResponse } from './performance.responses.js';
import { PerformanceService } from './performance.service.js';

class PerformanceQuery {
  @DayOrInstant({ ...OPTIONAL, description: 'The first day. Unless given, there are 30.' })
  startDate?: string;

  @DayOrInstant({ ...OPTIONAL, description: 'The last day. Today unless given.' })
  endDate?: string;
}

@Controller('api/v1/rules/performance')
export class PerformanceController {
  constructor(private readonly performance: PerformanceService) {}

  @Get()
  @RequireLogin()
  @Endpoint('Count the hits and precision of every rule and control', PerformanceResponse)
  measure(
    @Caller() member: Member,
    @Query() query: PerformanceQuery,
  ): Promise<PerformanceResponse> {
    return this.performance.measure(member.organizationId, query);
  }
}
