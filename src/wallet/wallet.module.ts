import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { FundingService } from './funding.service.js';
import { WalletController } from './wallet.controller.js';
import { WalletService } from './wallet.service.js';

@Module({
  imports: [OrgsModule],
  controllers: [WalletController],
  providers: [FundingService, WalletService],
})
export class WalletModule {}
