import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Settings } from '../platform/config/settings.js';
import { ApiError } from '../platform/http/api-error.js';

/** Counted in each instance's memory, since a shared counter would cost more than a decision. */
@Injectable()
export class IngestionLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(settings: Settings) {
    this.limiter = new RateLimiterMemory({ points: settings.ingestionRateLimit, duration: 1 });
  }

  async take(organizationId: string): Promise<void> {
    await this.limiter.consume(organizationId).catch((refusal: RateLimiterRes) => {
      const detail = `Send at most ${this.limiter.points} payments a second.`;
      throw ApiError.rateLimited(detail, refusal.msBeforeNext);
    });
  }
}
