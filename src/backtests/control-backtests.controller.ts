import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { PageQuery } from '../platform/http/paging.js';
import { CONTROLS } from '../rules/controls/catalog.js';
import type { Control } from '../rules/controls/control.js';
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
  constructor(private readonly backtests: BacktestsService) {}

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
    const tested = { ...control(member, controlId), version: findControl(controlId).version };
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
    return toBacktestPage(await this.backtests.list(control(member, controlId), query));
  }

  @Get(':backtestId')
  @RequireLogin()
  @Endpoint("Read the progress and results of a control's backtest", OneBacktestResponse)
  async get(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.get(control(member, controlId), id));
  }

  @Post(':backtestId/cancel')
  @RequireLogin(...LEADS)
  @Endpoint("Stop a control's backtest", OneBacktestResponse)
  async cancel(
    @Caller() member: Member,
    @Param('id') controlId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.cancel(member, control(member, controlId), id));
  }
}

function control({ organizationId }: Member, controlId: string): Tested {
  return { organizationId, ruleId: findControl(controlId).id };
}

function findControl(controlId: string): Control {
  const found = CONTROLS.find(({ id }) => id === controlId);
  if (!found) throw ApiError.notFound('control');
  return found;
}
