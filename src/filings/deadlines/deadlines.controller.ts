import { Controller, Get } from '@nestjs/common';
import { Caller, INVESTIGATORS, RequireLogin, type Tenant } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { FilingSettingsService } from '../settings/settings.service.js';
import { DeadlineList } from './deadline.responses.js';
import { DeadlinesService } from './deadlines.service.js';

@Controller('api/v1/regulatory-filings/deadlines')
export class DeadlinesController {
  constructor(
    private readonly deadlines: DeadlinesService,
    private readonly settings: FilingSettingsService,
  ) {}

  @Get()
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List what is still to be generated, submitted or corrected', DeadlineList)
  async list(@Caller() { organizationId }: Tenant): Promise<DeadlineList> {
    const context = await this.settings.context(organizationId);
    return { success: true, data: await this.deadlines.list(context) };
  }
}
