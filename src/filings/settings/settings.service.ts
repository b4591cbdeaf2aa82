import { Injectable } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import type { Rates } from '../../rules/engine/conversion.js';
import { overlay } from '../entered/overlay.js';
import { FilingSchemas } from '../schema/filing-schemas.js';
import type { FilingSettingsRequest } from './settings.requests.js';
import type { FilingSettings, FilingSetup } from './settings.responses.js';

/** Nigeria's. Only these codes mean the same in every edition of its schema. */
const DEFAULTS: FilingSettings = {
  entity: { address: { country: 'NG' } },
  codes: { strReport: 'STR', ctrReport: 'CTR', thresholdIndicator: 'THRESHOLDREPORT' },
  deadlineHours: { STR: 24, CTR: 7 * 24, FTR: 24, correction: 24, warning: 8 },
};

/** All of an organization's settings that bear on its reports. */
export interface FilingContext extends FilingSettings {
  organizationId: string;
  timezone: string;
  rates: Rates;
}

@Injectable()
export class FilingSettingsService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
    private readonly schemas: FilingSchemas,
  ) {}

  async context(organizationId: string): Promise<FilingContext> {
    const { prisma } = this.database;
    const { name, timezone, baseCurrency, fxRates } = await prisma.organization.findUniqueOrThrow({
      where: { id: organizationId },
    });
    const row = await prisma.filingSettings.findUnique({ where: { organizationId } });
    const settings = overlay<object>(DEFAULTS, { entity: { name } }, row?.entered as object);
    const rates = { baseCurrency, fxRates: fxRates as Rates['fxRates'] };
    return { ...(settings as FilingSettings), organizationId, timezone, rates };
  }

  async setup(organizationId: string): Promise<FilingSetup> {
    const { entity, codes, deadlineHours } = await this.context(organizationId);
    return { entity, codes, deadlineHours, schema: await this.schemas.summary(organizationId) };
  }

  change(actor: Actor, request: FilingSettingsRequest): Promise<void> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      const where = { organizationId };
      const before = ((await tx.filingSettings.findUnique({ where }))?.entered ?? {}) as object;
      const entered = toJson(overlay(before, request));
      await tx.filingSettings.upsert({ where, create: { ...where, entered }, update: { entered } });
      await this.audit.record(tx, actor, {
        action: 'filing.settings_changed',
        target: ['organization', organizationId],
        before,
        after: entered,
      });
    });
  }
}
