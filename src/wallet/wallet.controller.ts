import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import {
  Caller,
  type Member,
  RequireIdentityKey,
  RequireLogin,
  type Tenant,
} from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { PageQuery } from '../platform/http/paging.js';
import { PrefixedIdParam } from '../platform/http/prefixed-id.js';
import { FundingService } from './funding.service.js';
import { FundingRequest } from './wallet.requests.js';
import {
  LedgerPage,
  SingleFundingIntentResponse,
  toFundingIntent,
  WalletResponse,
} from './wallet.responses.js';
import { WalletService } from './wallet.service.js';

@Controller()
export class WalletController {
  constructor(
    private readonly wallet: WalletService,
    private readonly funding: FundingService,
  ) {}

  @Get('v1/wallet')
  @RequireIdentityKey()
  @Endpoint('Balances, recent entries, funding intents and prices', WalletResponse)
  async readByKey(@Caller() tenant: Tenant): Promise<WalletResponse> {
    return { data: await this.wallet.read(tenant.organizationId) };
  }

  @Get('api/v1/identity/wallet')
  @RequireLogin()
  @Endpoint('The wallet, for the console', WalletResponse)
  read(@Caller() member: Member): Promise<WalletResponse> {
    return this.readByKey(member);
  }

  @Get('api/v1/identity/wallet/ledger')
  @RequireLogin()
  @Endpoint('The whole ledger, newest first', LedgerPage)
  ledger(@Caller() member: Member, @Query() query: PageQuery): Promise<LedgerPage> {
    return this.wallet.ledger(member.organizationId, query);
  }

  @Post('api/v1/identity/wallet/funding-intents')
  @RequireLogin('ADMIN')
  @Endpoint('Tell the operator of a payment into the wallet', SingleFundingIntentResponse, {
    status: 201,
  })
  async requestFunding(
    @Caller() member: Member,
    @Body() body: FundingRequest,
  ): Promise<SingleFundingIntentResponse> {
    const funding = {
      currency: body.currency,
      amountMinor: BigInt(body.amountMinor),
      reference: body.reference || null,
    };
    return { data: toFundingIntent(await this.funding.request(member, funding)) };
  }

  @Post('api/v1/identity/wallet/funding-intents/:id/cancel')
  @RequireLogin('ADMIN')
  @Endpoint('Withdraw a funding intent that is still pending', SingleFundingIntentResponse)
  async cancelFunding(
    @Caller() member: Member,
    @PrefixedIdParam('fnd', 'funding intent', 'id') id: string,
  ): Promise<SingleFundingIntentResponse> {
    return { data: toFundingIntent(await this.funding.decide(member, id, 'cancelled')) };
  }
}
