import { Injectable } from '@nestjs/common';
import { bumpRulesetVersion } from '../orgs/tenant-sequence.js';
import { Audit } from '../platform/audit/audit.js';
import { Database } from '../platform/database/database.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { applyOverrides, CONTROLS, type EffectiveControl } from './controls/catalog.js';
import type { Control } from './controls/control.js';
import type { ControlOverrideRequest } from './rule.requests.js';

@Injectable()
export class CatalogService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  async list(organizationId: string): Promise<EffectiveControl[]> {
    const { controlOverride } = this.database.prisma;
    const overrides = await controlOverride.findMany({ where: { organizationId } });
    return CONTROLS.map((control) => applyOverrides(control, overrides));
  }

  async override(
    actor: Actor,
    controlId: string,
    change: ControlOverrideRequest,
  ): Promise<EffectiveControl> {
    const control = CONTROLS.find(({ id }) => id === controlId);
    if (!control) throw ApiError.notFound('control');
    refuseWeakening(control, change);
    const key = { organizationId: actor.organizationId, controlId };
    return this.database.transaction(async (tx) => {
      await bumpRulesetVersion(tx, actor.organizationId);
      const earlier = await tx.controlOverride.findMany({ where: key });
      const override = await tx.controlOverride.upsert({
        where: { organizationId_controlId: key },
        create: { ...key, ...change },
        update: { ...change },
      });
      const effective = applyOverrides(control, [override]);
      const { enabled, severity } = applyOverrides(control, earlier);
      await this.audit.record(tx, actor, {
        action: 'control.overridden',
        target: ['control', controlId],
        before: { enabled, severity },
        after: { enabled: effective.enabled, severity: effective.severity },
      });
      return effective;
    });
  }
}

function refuseWeakening(control: Control, change: ControlOverrideRequest): void {
  const weakens = change.enabled === false || (change.severity ?? 100) < control.severity;
  if (control.tier !== 'mandatory' || !weakens) return;
  throw ApiError.conflict(
    'mandatory_control',
    `${control.name} is mandatory: keep it enabled, at a severity of ${control.severity} or more.`,
  );
}
