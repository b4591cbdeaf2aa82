import { BacktestBaseline } from '../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Whole } from '../platform/http/input/field-types.js';
import { DayOrInstant } from '../platform/time/period.js';
import { MAX_VERSION } from '../rules/lifecycle/version-param.js';

export class BacktestRequest {
  @DayOrInstant() startDate!: string;
  @DayOrInstant() endDate!: string;

  @OneOf(Object.values(BacktestBaseline), {
    ...OPTIONAL,
    description:
      'What it is compared with. RECORDED, the default, is all that fired at the time. ' +
      "WITHOUT_RULE leaves out this rule's own hits.",
  })
  baseline?: BacktestBaseline;
}

export class RuleBacktestRequest extends BacktestRequest {
  @Whole({ ...OPTIONAL, min: 1, max: MAX_VERSION, description: 'The one in force unless given.' })
  version?: number;
}
