import { Injectable } from '@nestjs/common';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Settings } from '../../platform/config/settings.js';
import { Log } from '../../platform/logging/log.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { type LanguageModel, ModelFailure } from './language-model.js';
import { OpenAiCompatibleModel } from './openai-compatible-model.js';

/** Neither a result nor a failure means that there is no model. */
export type Attempt<Result> =
  | { result: Result; model: string; failure?: undefined }
  | { result?: undefined; model?: undefined; failure?: ModelFailure };

/** The operator's model, if there is one. The operator pays for it, so each tenant has a share. */
@Injectable()
export class ModelAccess {
  private readonly model?: LanguageModel;
  private readonly limiter: RateLimiterMemory;

  constructor(
    settings: Settings,
    private readonly log: Log,
  ) {
    const { llmUrl: url, llmModel: name, llmApiKey: apiKey } = settings;
    const timeoutMs = settings.llmTimeoutSeconds * SECOND_MS;
    if (url && name) this.model = new OpenAiCompatibleModel({ url, name, apiKey, timeoutMs });
    this.limiter = new RateLimiterMemory({ points: settings.llmRateLimit, duration: 60 });
  }

  /** Never call this inside a database transaction: the model may take many seconds. */
  async attempt<Result>(
    organizationId: string,
    work: (model: LanguageModel) => Promise<Result>,
  ): Promise<Attempt<Result>> {
    if (!this.model) return {};
    try {
      await this.limiter.consume(organizationId).catch(() => {
        throw ModelFailure.unavailable('has been asked too often in the last minute');
      });
      return { result: await work(this.model), model: this.model.name };
    } catch (error) {
      if (!(error instanceof ModelFailure)) throw error;
      this.log.warn(error.message, { organizationId });
      return { failure: error };
    }
  }
}
