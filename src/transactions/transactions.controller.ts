import { Controller, Get, Param, Query } from '@nestjs/common';
import {
  Caller,
  RequireLogin,
  RequireLoginOrIngestionKey,
  type Tenant,
} from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { PageQuery } from '../platform/http/paging.js';
import { StatsService } from './stats.service.js';
import { TransactionQuery } from './transaction.queries.js';
import {
  RelatedActivityResponse,
  StatsResponse,
  TransactionPage,
  TransactionResponse,
} from './transaction.responses.js';
import { TransactionsService } from './transactions.service.js';

@Controller('api/v1/transactions')
export class TransactionsController {
  constructor(
    private readonly transactions: TransactionsService,
    private readonly statistics: StatsService,
  ) {}

  @Get()
  @RequireLogin()
  @Endpoint('List transactions, newest first', TransactionPage)
  list(@Caller() tenant: Tenant, @Query() query: TransactionQuery): Promise<TransactionPage> {
    return this.transactions.list(tenant.organizationId, query);
  }

  @Get('stats')
  @RequireLogin()
  @Endpoint('Read the totals of the last 30 days', StatsResponse)
  stats(@Caller() tenant: Tenant): Promise<StatsResponse> {
    return this.statistics.lastThirtyDays(tenant.organizationId);
  }

  @Get(':id')
  @RequireLoginOrIngestionKey()
  @Endpoint('Read a transaction and why it was decided, by our id or yours', TransactionResponse)
  async read(@Caller() tenant: Tenant, @Param('id') id: string): Promise<TransactionResponse> {
    return { success: true, data: await this.transactions.detail(tenant.organizationId, id) };
  }

  @Get(':id/related-activity')
  @RequireLogin()
  @Endpoint('List payments that share an account, device or address', RelatedActivityResponse)
  async related(
    @Caller() tenant: Tenant,
    @Param('id') id: string,
    @Query() query: PageQuery,
  ): Promise<RelatedActivityResponse> {
    return {
      success: true,
      ...(await this.transactions.related(tenant.organizationId, id, query)),
    };
  }
}
