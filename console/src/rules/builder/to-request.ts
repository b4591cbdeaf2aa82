// What is still blank is left out, so that the API names it as required at its own path.
import type { Schemas } from '../../api/client';
import {
  type AggregateDraft,
  type Condition,
  type FieldDraft,
  type ItemDraft,
  operandOf,
  type RuleDraft,
  type Scalar,
  type Typed,
  type Window,
} from './draft';
import { fieldAt, hasBlankPart, scalarTypeOf, type Vocabulary } from './vocabulary';

export type RuleRequest = Schemas['CreateRuleRequest'];
export type Logic = Pick<RuleRequest, 'conditions' | 'velocityCheck'>;

export function toRequest(draft: RuleDraft, vocabulary: Vocabulary): RuleRequest {
  const { name, description, severity, action, items, velocity } = draft;
  return {
    name,
    description,
    severity: toNumber(severity) as number,
    action,
    conditions: items.map((item) => toCondition(item, vocabulary)),
    velocityCheck: velocity && {
      field: toPath(velocity.field) as string,
      maxCount: toNumber(velocity.maxCount) as number,
      windowSeconds: toSeconds(velocity.window) as number,
    },
  };
}

function toCondition(item: ItemDraft, vocabulary: Vocabulary): Condition {
  const condition = toPositive(item, vocabulary);
  return item.negated ? { not: condition } : condition;
}

function toPositive(item: ItemDraft, vocabulary: Vocabulary): Condition {
  if (item.kind === 'field') return fromField(item, vocabulary);
  if (item.kind === 'aggregate') return fromAggregate(item, vocabulary);
  return { [item.joint]: item.items.map((member) => toCondition(member, vocabulary)) };
}

function fromField(draft: FieldDraft, vocabulary: Vocabulary): Condition {
  const start = { field: toPath(draft.field), operator: draft.operator };
  const operand = operandOf(draft.operator);
  if (operand === 'list') return { ...start, value: draft.list || undefined };
  if (operand === 'values') {
    return { ...start, value: draft.values.length > 0 ? draft.values : undefined };
  }
  if (draft.against === 'value') return { ...start, value: toValue(draft, vocabulary) };
  const factor = toNumber(draft.factor);
  return {
    ...start,
    otherField: toPath(draft.otherField) ?? '',
    ...(factor !== undefined && { factor }),
  };
}

function toValue(draft: FieldDraft, vocabulary: Vocabulary): Scalar | undefined {
  const field = fieldAt(vocabulary, draft.field);
  if (draft.value === '') return undefined;
  if (field?.kind === 'decimal') return toDecimal(draft.value as Typed);
  return scalarTypeOf(field, draft) === 'number' ? Number(draft.value) : draft.value;
}

function fromAggregate(draft: AggregateDraft, vocabulary: Vocabulary): Condition {
  const filter = draft.filter.map((item) => toCondition(item, vocabulary));
  const aggregate = {
    function: draft.function,
    ...(draft.function !== 'count' && { field: toPath(draft.field) }),
    groupBy: toPath(draft.groupBy) as string,
    windowSeconds: toSeconds(draft.window) as number,
    ...(filter.length > 0 && { filter }),
  };
  return { aggregate, operator: draft.operator, value: toDecimal(draft.value) };
}

/** Whether anything is still blank. */
export function isUnfinished(value: unknown): boolean {
  if (value === undefined || value === '') return true;
  return typeof value === 'object' && value !== null && Object.values(value).some(isUnfinished);
}

function toPath(path: string): string | undefined {
  return path === '' || hasBlankPart(path) ? undefined : path;
}

function toNumber(typed: Typed): number | undefined {
  return typed === '' ? undefined : Number(typed);
}

/** Text stays text, since it may have more digits than a number keeps. */
function toDecimal(typed: Typed): Typed | undefined {
  if (typeof typed === 'number') return typed;
  return typed.replace(/\.$/, '').replace(/^\./, '0.') || undefined;
}

function toSeconds({ count, unitSeconds }: Window): number | undefined {
  return count === '' ? undefined : Number(count) * unitSeconds;
}
