import { Controller, Delete, Get, Query } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { PageQuery } from '../../platform/http/paging.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { DispositionPage } from './disposition.responses.js';
import { DispositionsService } from './dispositions.service.js';

@Controller('api/v1/screening/dispositions')
export class DispositionsController {
  constructor(private readonly dispositions: DispositionsService) {}

  @Get()
  @RequireLogin()
  @Endpoint('Name hits that were cleared as false', DispositionPage)
  list(@Caller() member: Member, @Query() query: PageQuery): Promise<DispositionPage> {
    return this.dispositions.list(member.organizationId, query);
  }

  @Delete(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Withdraw a clearance, so that the hit is heard again', SuccessResponse)
  async withdraw(
    @Caller() member: Member,
    @IdParam('disposition') id: string,
  ): Promise<SuccessResponse> {
    await this.dispositions.withdraw(member, id);
    return { success: true };
  }
}
