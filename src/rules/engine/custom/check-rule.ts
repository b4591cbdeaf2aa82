import type { FieldError } from '../../../platform/http/api-error.js';
import { paymentField } from '../payment-fields.js';
import { OPERATOR_NAMES, OPERATORS } from './operators.js';
import type { Condition, RuleDefinition } from './rule-definition.js';
import { ruleField } from './rule-fields.js';

type Logic = Pick<RuleDefinition, 'conditions' | 'velocityCheck'>;

/** Finds what would keep a rule from ever working as its author meant. */
export function checkRule({ conditions, velocityCheck }: Logic): FieldError[] {
  const errors = conditions.flatMap((condition, index) => {
    const error = checkCondition(condition);
    return error ? [{ ...error, path: `conditions.${index}.${error.path}` }] : [];
  });
  if (conditions.length === 0 && !velocityCheck) {
    errors.push({ path: 'conditions', message: 'must not be empty without a velocityCheck' });
  }
  if (velocityCheck && !paymentField(velocityCheck.field)) {
    const message = 'must be a field of a transaction, such as sender.accountNumber';
    errors.push({ path: 'velocityCheck.field', message });
  }
  return errors;
}

function checkCondition({ field, operator, value }: Condition): FieldError | undefined {
  const kind = ruleField(field)?.kind;
  if (!kind) {
    const message = 'must be a field of a transaction or a documented fact, such as amount';
    return { path: 'field', message };
  }
  const allowed = OPERATOR_NAMES.filter((name) => OPERATORS[name].kinds.includes(kind));
  if (!allowed.includes(operator)) {
    return { path: 'operator', message: `must be one of ${allowed.join(', ')} for this field` };
  }
  const message = OPERATORS[operator].valueProblem(value, kind);
  return message === undefined ? undefined : { path: 'value', message };
}
