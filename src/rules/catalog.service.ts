import { Injectable } from '@nestjs/common';
import { bumpRulesetVersion } from '../orgs/tenant-sequence.js';
import { Audit } from '../platform/audit/audit.js';
import { Database } from '../platform/database/database.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { ControlOverrideRequest } from './catalog.requests.js';
import { checkOverride } from './check-override.js';
import { CONTROLS, findControl } from './controls/catalog.js';
import type { Control } from './controls/control.js';
import {
  applyOverrides,
  compileControl,
  type EffectiveControl,
  type Override,
} from './controls/overrides.js';
import { HistoryPreparer } from './history-preparer.js';

@Injectable()
export class CatalogService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
    private readonly history: HistoryPreparer,
  ) {}

  async list(organizationId: string): Promise<EffectiveControl[]> {
    const overrides = await this.overridesOf(organizationId);
    return CONTROLS.map((control) => applyOverrides(control, overrides));
  }

  get(controlId: string): Control {
    const control = findControl(controlId);
    if (!control) throw ApiError.notFound('control');
    return control;
  }

  overridesOf(organizationId: string): Promise<Override[]> {
    return this.database.prisma.controlOverride.findMany({ where: { organizationId } });
  }

  async override(
    actor: Actor,
    controlId: string,
    change: ControlOverrideRequest,
  ): Promise<EffectiveControl> {
    const control = this.get(controlId);
    checkOverride(control, change);
    if (change.enabled) {
      const { needs } = compileControl(applyOverrides(control, []));
      await this.history.forNeeds(actor.organizationId, needs);
    }
    const key = { organizationId: actor.organizationId, controlId };
    return this.database.transaction(async (tx) => {
      await bumpRulesetVersion(tx, actor.organizationId);
      const earlier = applyOverrides(control, await tx.controlOverride.findMany({ where: key }));
      const parameters = withoutDefaults(control, { ...earlier.parameters, ...change.parameters });
      const override = await tx.controlOverride.upsert({
        where: { organizationId_controlId: key },
        create: { ...key, ...change, parameters },
        update: { ...change, parameters },
      });
      const effective = applyOverrides(control, [override]);
      await this.audit.record(tx, actor, {
        action: 'control.overridden',
        target: ['control', controlId],
        before: settingsOf(earlier),
        after: settingsOf(effective),
      });
      return effective;
    });
  }
}

/** So that a figure which the organization did not choose follows later defaults. */
function withoutDefaults(control: Control, values: Record<string, number>): Record<string, number> {
  const chosen = Object.entries(values).filter(
    ([name, value]) => value !== control.parameters[name]?.default,
  );
  return Object.fromEntries(chosen);
}

function settingsOf({ enabled, severity, parameters }: EffectiveControl): object {
  return { enabled, severity, parameters };
}
