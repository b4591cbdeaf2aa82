import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { FundingService } from './funding.service.js';
import { PricesService } from './prices.service.js';
import { WalletController } from './wallet.controller.js';
import { WalletService } from './wallet.service.js';

@Module({
  imports: [OrgsModule],
  controllers: [WalletController],
  providers: [FundingService, PricesService, WalletService],
})
export class WalletModule {}
