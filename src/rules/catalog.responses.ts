import { ApiProperty } from '@nestjs/swagger';
import type { RuleAction } from '../platform/database/generated/enums.js';
import { ApiOneOf, SuccessResponse } from '../platform/http/responses.js';
import type { EffectiveControl } from './controls/overrides.js';
import { type Tier, TIERS } from './controls/control.js';
import type { Parameter } from './controls/parameters.js';
import { ACTIONS } from './engine/scoring.js';

export class ParameterSpec implements Parameter {
  @ApiProperty({ example: 'minCount' }) name!: string;
  @ApiProperty() label!: string;
  @ApiProperty() default!: number;
  @ApiProperty() min!: number;
  @ApiProperty() max!: number;
  @ApiProperty() integer!: boolean;
  @ApiOneOf(['lower', 'higher'], 'The way in which it makes the control fire more.')
  stricter!: Parameter['stricter'];
}

export class ControlResponse {
  @ApiProperty({ example: 'high_value' }) id!: string;
  @ApiProperty() name!: string;
  @ApiProperty() description!: string;
  @ApiProperty() family!: string;
  @ApiOneOf(TIERS) tier!: Tier;
  @ApiOneOf(ACTIONS) action!: RuleAction;
  @ApiProperty() enabled!: boolean;
  @ApiProperty({ type: 'integer', description: 'The most that a hit weighs.' }) severity!: number;
  @ApiProperty({ type: 'integer' }) defaultSeverity!: number;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ type: 'object', additionalProperties: { type: 'number' } })
  parameters!: Record<string, number>;
  @ApiProperty({ type: [ParameterSpec] }) parameterSpecs!: ParameterSpec[];
}

export class ControlsByTier implements Record<Tier, ControlResponse[]> {
  @ApiProperty({ type: [ControlResponse] }) mandatory!: ControlResponse[];
  @ApiProperty({ type: [ControlResponse] }) recommended!: ControlResponse[];
  @ApiProperty({ type: [ControlResponse] }) optional!: ControlResponse[];
}

export class CatalogResponse extends SuccessResponse {
  @ApiProperty() data!: ControlsByTier;
}

export class ControlOverrideResponse extends SuccessResponse {
  @ApiProperty() data!: ControlResponse;
}

export function toControlResponse({ control, ...settings }: EffectiveControl): ControlResponse {
  const { id, name, purpose, family, tier, action, version } = control;
  return {
    id,
    name,
    description: purpose,
    family,
    tier,
    action,
    version,
    ...settings,
    defaultSeverity: control.severity,
    parameterSpecs: Object.entries(control.parameters).map(([name, spec]) => ({ name, ...spec })),
  };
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
