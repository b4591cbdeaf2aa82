import { Currency, OPTIONAL, Text, Whole } from '../platform/http/input/field-types.js';

/** Far below what a JSON number holds exactly, so that balances stay exact too. */
export const MAX_FUNDING_MINOR = 1e12;

export class FundingRequest {
  @Whole({ min: 1, max: MAX_FUNDING_MINOR }) amountMinor!: number;
  @Currency() currency!: string;
  @Text({ ...OPTIONAL, description: 'By which the operator finds the payment.' })
  reference?: string;
}
