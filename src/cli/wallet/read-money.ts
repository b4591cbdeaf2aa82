import { isCurrency } from '../../platform/money/currencies.js';
import { amountProblem, roundedMinorUnits } from '../../platform/money/money.js';
import { OperatorError } from '../../platform/operator-error.js';
import { MAX_FUNDING_MINOR } from '../../wallet/wallet.requests.js';

export function readMoney(amount: string, code: string): { amountMinor: bigint; currency: string } {
  const currency = code.toUpperCase();
  if (!isCurrency(currency)) throw new OperatorError(`${code} is not an ISO 4217 currency code.`);
  const problem = /^\d+(\.\d+)?$/.test(amount)
    ? amountProblem(amount, currency)
    : 'must be written like 5000.00';
  if (problem) throw new OperatorError(`The amount ${problem}.`);
  const amountMinor = roundedMinorUnits(amount, currency);
  if (amountMinor > MAX_FUNDING_MINOR) throw new OperatorError('The amount is too large.');
  return { amountMinor, currency };
}
