import { Group, NativeSelect, NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { type FieldDraft, operandOf, type Operator, type ScalarType } from './draft';
import { FieldPicker } from './FieldPicker';
import { useProblems } from './problems';
import { ValueInput } from './ValueInput';
import {
  fieldAt,
  isOrdering,
  operatorChoices,
  type RuleField,
  scalarTypeOf,
  useVocabulary,
  type Vocabulary,
} from './vocabulary';

interface Props {
  draft: FieldDraft;
  path: string;
  inFilter: boolean;
  onChange: (draft: FieldDraft) => void;
}

const FREE_TYPES = [
  { value: 'text', label: 'text' },
  { value: 'number', label: 'a number' },
  { value: 'boolean', label: 'true or false' },
];
const NUMERIC_KINDS = ['number', 'decimal', 'any'];

/** A field against a value, a list or another field. */
export function FieldCondition({ draft, path, inFilter, onChange }: Props): ReactNode {
  const vocabulary = useVocabulary();
  const problem = useProblems(path);
  const field = fieldAt(vocabulary, draft.field);
  const change = (part: Partial<FieldDraft>): void =>
    onChange(reconcile(draft, { ...draft, ...part }, vocabulary));
  const operators = (field?.operators ?? [draft.operator]).filter(
    (name) => !inFilter || operandOf(name) !== 'list',
  );
  const isOffered = (one: RuleField): boolean => !inFilter || one.groupable || one.measurable;
  return (
    <Group gap="xs" align="start">
      <FieldPicker
        label="Field"
        path={draft.field}
        offers={isOffered}
        onChange={(chosen) => change({ field: chosen })}
        error={problem('field')}
      />
      <NativeSelect
        size="xs"
        w={136}
        label="Operator"
        data={operatorChoices(vocabulary, operators)}
        value={draft.operator}
        onChange={(event) => change({ operator: event.target.value as Operator })}
        error={problem('operator')}
      />
      <OperandKind field={field} draft={draft} onChange={change} />
      {draft.against === 'value' ? (
        <ValueInput draft={draft} onChange={change} error={problem('value')} />
      ) : (
        <>
          {takesFactor(field) && (
            <NumberInput
              size="xs"
              w={72}
              label="Times"
              placeholder="1"
              value={draft.factor}
              onChange={(factor) => change({ factor })}
              error={problem('factor')}
            />
          )}
          <FieldPicker
            label="Other field"
            path={draft.otherField}
            offers={(one) => isOffered(one) && one.otherFieldOperators.includes(draft.operator)}
            onChange={(otherField) => change({ otherField })}
            error={problem('otherField')}
          />
        </>
      )}
    </Group>
  );
}

interface OperandProps {
  field: RuleField | undefined;
  draft: FieldDraft;
  onChange: (part: Partial<FieldDraft>) => void;
}

/** A value or another field. For a free-form field, also which type of value. */
function OperandKind({ field, draft, onChange }: OperandProps): ReactNode {
  const { operator, against, freeType } = draft;
  const isFree = field?.kind === 'any' && !isOrdering(operator) && operandOf(operator) !== 'list';
  const choices = [
    ...(isFree ? FREE_TYPES : [{ value: freeType, label: 'a value' }]),
    ...(field?.otherFieldOperators.includes(operator)
      ? [{ value: 'field', label: 'a field' }]
      : []),
  ];
  if (choices.length === 1) return null;
  return (
    <NativeSelect
      size="xs"
      label="Against"
      data={choices}
      value={against === 'field' ? against : freeType}
      onChange={({ target: { value } }) =>
        onChange(
          value === 'field'
            ? { against: value }
            : { against: 'value', freeType: value as ScalarType },
        )
      }
    />
  );
}

function takesFactor(field: RuleField | undefined): boolean {
  return NUMERIC_KINDS.includes(field?.kind ?? '');
}

/** Drops whatever no longer goes with the field and the operator. */
function reconcile(before: FieldDraft, after: FieldDraft, vocabulary: Vocabulary): FieldDraft {
  const [earlier, field] = [fieldAt(vocabulary, before.field), fieldAt(vocabulary, after.field)];
  if (!field) return after;
  const operator = field.operators.includes(after.operator) ? after.operator : 'eq';
  const next: FieldDraft = {
    ...after,
    operator,
    against: field.otherFieldOperators.includes(operator) ? after.against : 'value',
    factor: takesFactor(field) ? after.factor : '',
  };
  const isSameType = scalarTypeOf(earlier, before) === scalarTypeOf(field, next);
  // A BVN must not be carried over to a field where it would be stored as it is.
  const leavesIdentifier = earlier?.kind === 'identifier' && earlier !== field;
  return isSameType && !leavesIdentifier ? next : { ...next, value: '', values: [] };
}
