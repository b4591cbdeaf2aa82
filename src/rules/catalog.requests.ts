import { Flag, OPTIONAL, Whole } from '../platform/http/input/field-types.js';
import { Field, type FieldType, isRecord } from '../platform/http/input/field.js';

/** The names and ranges depend on the control, so the service judges them. */
const FIGURES: FieldType = {
  schema: { type: Object, additionalProperties: { type: 'number' } },
  problem: (value) => (isRecord(value) ? undefined : 'must be an object'),
};

export class ControlOverrideRequest {
  @Flag(OPTIONAL)
  enabled?: boolean;

  @Whole({ ...OPTIONAL, min: 0, max: 100 })
  severity?: number;

  @Field(FIGURES, { ...OPTIONAL, description: 'Those that are left out stay as they are.' })
  parameters?: Record<string, number>;
}
