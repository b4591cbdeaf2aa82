import { Module } from '@nestjs/common';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { ChallengeExpiry } from './challenge-expiry.js';
import { ChallengeIssuer } from './challenge-issuer.js';
import { ChallengeOutcomes } from './challenge-outcomes.js';
import { ChallengesController } from './challenges.controller.js';
import { ChallengesService } from './challenges.service.js';

@Module({
  imports: [TransactionsModule],
  controllers: [ChallengesController],
  providers: [ChallengeExpiry, ChallengeIssuer, ChallengeOutcomes, ChallengesService],
  exports: [ChallengesService],
})
export class StepUpModule {}
