import { ApiProperty } from '@nestjs/swagger';
import type { RuleAction } from '../platform/database/generated/enums.js';
import { ApiOneOf } from '../platform/http/responses.js';
import type { EffectiveControl } from './controls/catalog.js';
import { type Tier, TIERS } from './controls/control.js';
import { ACTIONS } from './engine/scoring.js';

export class ControlResponse {
  @ApiProperty({ example: 'high_value' }) id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() description!: string;
  @ApiProperty() family!: string;
  @ApiOneOf(TIERS) tier!: Tier;
  @ApiOneOf(ACTIONS) action!: RuleAction;
  @ApiProperty() enabled!: boolean;
  @ApiProperty({ type: 'integer' }) severity!: number;
  @ApiProperty({ type: 'integer' }) defaultSeverity!: number;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' } })
  parameters!: Record<string, number>;
}

export class ControlsByTier implements Record<Tier, ControlResponse[]> {
  @ApiProperty({ type: [ControlResponse] }) mandatory!: ControlResponse[];
  @ApiProperty({ type: [ControlResponse] }) recommended!: ControlResponse[];
  @ApiProperty({ type: [ControlResponse] }) optional!: ControlResponse[];
}

export class CatalogResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty() data!: ControlsByTier;
}

export class ControlOverrideResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty() data!: ControlResponse;
}

export function toControlResponse({
  control,
  enabled,
  severity,
}: EffectiveControl): ControlResponse {
  const { id, name, purpose, family, tier, action, version, parameters } = control;
  const settings = { enabled, severity, defaultSeverity: control.severity };
  return { id, name, description: purpose, family, tier, action, ...settings, version, parameters };
}

export function groupByTier(controls: EffectiveControl[]): ControlsByTier {
  const inTier = (tier: Tier): ControlResponse[] =>
    controls.filter(({ control }) => control.tier === tier).map(toControlResponse);
  return {
    mandatory: inTier('mandatory'),
    recommended: inTier('recommended'),
    optional: inTier('optional'),
  };
}
