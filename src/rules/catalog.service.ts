import { Injectable } from '@nestjs/common';
import { bumpRulesetVersion } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { applyOverrides, CONTROLS, type EffectiveControl } from './controls/catalog.js';
import type { Control } from './controls/control.js';
import type { ControlOverrideRequest } from './rule.requests.js';

@Injectable()
export class CatalogService {
  constructor(private readonly database: Database) {}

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
      const override = await tx.controlOverride.upsert({
        where: { organizationId_controlId: key },
        create: { ...key, ...change },
        update: { ...change },
      });
      return applyOverrides(control, [override]);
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
