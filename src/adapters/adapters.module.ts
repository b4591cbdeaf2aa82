import { Module } from '@nestjs/common';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { AdaptersController } from './adapters.controller.js';
import { AdaptersService } from './adapters.service.js';

@Module({
  imports: [TransactionsModule],
  controllers: [AdaptersController],
  providers: [AdaptersService],
})
export class AdaptersModule {}
