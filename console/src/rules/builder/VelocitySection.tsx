import { Group, NumberInput, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../shared/Section';
import { newVelocity, type VelocityDraft } from './draft';
import { FieldPicker } from './FieldPicker';
import { useProblems } from './problems';
import { WindowInput } from './WindowInput';

interface Props {
  velocity: VelocityDraft | undefined;
  onChange: (velocity: VelocityDraft | undefined) => void;
}

export function VelocitySection({ velocity, onChange }: Props): ReactNode {
  const problem = useProblems('velocityCheck');
  return (
    <Section
      title="Velocity check"
      description="Counts every attempt, whether or not it met the conditions."
      actions={
        <Switch
          label="Use one"
          checked={velocity !== undefined}
          onChange={(event) => onChange(event.target.checked ? newVelocity() : undefined)}
        />
      }
    >
      {velocity && (
        <Group gap="xs" align="start">
          <NumberInput
            size="xs"
            w={128}
            label="More payments than"
            allowDecimal={false}
            value={velocity.maxCount}
            onChange={(maxCount) => onChange({ ...velocity, maxCount })}
            error={problem('maxCount')}
          />
          <FieldPicker
            label="With the same"
            path={velocity.field}
            offers={({ groupable }) => groupable}
            onChange={(field) => onChange({ ...velocity, field })}
            error={problem('field')}
          />
          <WindowInput
            window={velocity.window}
            onChange={(window) => onChange({ ...velocity, window })}
            error={problem('windowSeconds')}
          />
        </Group>
      )}
    </Section>
  );
}
