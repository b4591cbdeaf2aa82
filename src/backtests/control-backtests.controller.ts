import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { PageQuery } from '../platform/http/paging.js';
import { CatalogService } from '../rules/catalog.service.js';
import { BacktestRequest } from './backtest.requests.js';
import {
  BacktestPage,
  OneBacktestResponse,
  toBacktestPage,
  toOneBacktest,
} from './backtest.responses.js';
import { BacktestsService, type Tested } from './backtests.service.js';

@Controller('api/v1/rules/catalog/:id/backtests')
export class ControlBacktestsController {
  constructor(
    private readonly catalog: CatalogService,
    private readonly backtests: BacktestsService,
  ) {}

  @Post()
  @RequireLogin(...LEADS)
  @Endpoint('Start to replay stored payments through a control', OneBacktestResponse, {
    status: 202,
  })
  async start(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @Body() body: BacktestRequest,
  ): Promise<OneBacktestResponse> {
    const { id: ruleId, version } = this.catalog.get(controlId);
    const tested = { organizationId: member.organizationId, ruleId, version };
    return toOneBacktest(await this.backtests.start(member, tested, body));
  }

  @Get()
  @RequireLogin()
  @Endpoint("List a control's backtests", BacktestPage)
  async list(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @Query() query: PageQuery,
  ): Promise<BacktestPage> {
    return toBacktestPage(await this.backtests.list(this.control(member, controlId), query));
  }

  @Get(':backtestId')
  @RequireLogin()
  @Endpoint("Read the progress and results of a control's backtest", OneBacktestResponse)
  async get(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.get(this.control(member, controlId), id));
  }

  @Post(':backtestId/cancel')
  @RequireLogin(...LEADS)
  @Endpoint("Stop a control's backtest", OneBacktestResponse)
  async cancel(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.cancel(member, this.control(member, controlId), id));
  }

  private control({ organizationId }: Member, controlId: string): Tested {
    return { organizationId, ruleId: this.catalog.get(controlId).id };
  }
}
