import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { PageQuery } from '../platform/http/paging.js';
import { RulesService } from '../rules/rules.service.js';
import { RuleBacktestRequest } from './backtest.requests.js';
import {
  BacktestPage,
  OneBacktestResponse,
  toBacktestPage,
  toOneBacktest,
} from './backtest.responses.js';
import { BacktestsService, type Tested } from './backtests.service.js';

@Controller('api/v1/rules/:id/backtests')
export class RuleBacktestsController {
  constructor(
    private readonly rules: RulesService,
    private readonly backtests: BacktestsService,
  ) {}

  @Post()
  @RequireLogin(...LEADS)
  @Endpoint('Start to replay stored payments through a rule', OneBacktestResponse, { status: 202 })
  async start(
    @Caller() member: Member,
    @IdParam('rule') ruleId: string,
    @Body() body: RuleBacktestRequest,
  ): Promise<OneBacktestResponse> {
    const { organizationId } = member;
    const version = await this.rules.versionOrCurrent(organizationId, ruleId, body.version);
    const tested = { organizationId, ruleId, version };
    return toOneBacktest(await this.backtests.start(member, tested, body));
  }

  @Get()
  @RequireLogin()
  @Endpoint("List a rule's backtests", BacktestPage)
  async list(
    @Caller() member: Member,
    @IdParam('rule') ruleId: string,
    @Query() query: PageQuery,
  ): Promise<BacktestPage> {
    return toBacktestPage(await this.backtests.list(await this.rule(member, ruleId), query));
  }

  @Get(':backtestId')
  @RequireLogin()
  @Endpoint("Read the progress and results of a rule's backtest", OneBacktestResponse)
  async get(
    @Caller() member: Member,
    @IdParam('rule') ruleId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.get(await this.rule(member, ruleId), id));
  }

  @Post(':backtestId/cancel')
  @RequireLogin(...LEADS)
  @Endpoint("Stop a rule's backtest", OneBacktestResponse)
  async cancel(
    @Caller() member: Member,
    @IdParam('rule') ruleId: string,
    @IdParam('backtest', 'backtestId') id: string,
  ): Promise<OneBacktestResponse> {
    return toOneBacktest(await this.backtests.cancel(member, await this.rule(member, ruleId), id));
  }

  private async rule({ organizationId }: Member, ruleId: string): Promise<Tested> {
    await this.rules.get(organizationId, ruleId);
    return { organizationId, ruleId };
  }
}
