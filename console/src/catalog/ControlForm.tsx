import { Button, Checkbox, Group, NumberInput, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../api/client';
import { useCan } from '../api/me';
import { useSavedForm } from '../settings/saved-form';
import { Form } from '../shared/Form';
import { formatNumber } from '../shared/format';
import type { Control } from './catalog';

type Spec = Omit<Schemas['ParameterSpec'], 'name'>;
type Values = Pick<Control, 'enabled' | 'severity' | 'parameters'>;

export function ControlForm({ control }: { control: Control }): ReactNode {
  const { id, enabled, severity, parameters, parameterSpecs } = control;
  const canChange = useCan('PATCH /api/v1/rules/catalog/{id}/override');
  const isMandatory = control.tier === 'mandatory';
  const specs = new Map<string, Spec>([
    ['severity', severitySpec(control)],
    ...parameterSpecs.map((spec) => [`parameters.${spec.name}`, spec] as const),
  ]);
  const figures = [...specs].map(
    ([path, spec]) => [path, isMandatory ? withoutWeakening(spec) : spec] as const,
  );
  const form = useSavedForm<Values>(
    { enabled, severity, parameters },
    { validate: Object.fromEntries(figures.map(([path, spec]) => [path, within(spec)])) },
  );
  const isAtDefaults = figures.every(
    ([path, spec]) => form.getInputProps(path).value === spec.default,
  );

  async function save(body: Values): Promise<void> {
    const params = { path: { id } };
    await change(api.PATCH('/api/v1/rules/catalog/{id}/override', { params, body }));
  }

  function reset(): void {
    for (const [path, spec] of figures) form.setFieldValue(path, spec.default);
  }

  return (
    <Form form={form} onSubmit={save} doneMessage="Saved." readOnly={!canChange}>
      <Checkbox
        label="On"
        disabled={isMandatory}
        {...form.getInputProps('enabled', { type: 'checkbox' })}
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        {figures.map(([path, spec]) => (
          <NumberInput
            key={path}
            label={spec.label}
            description={describe(spec)}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            min={spec.min}
            max={spec.max}
            allowDecimal={!spec.integer}
            thousandSeparator=","
            clampBehavior="none"
            {...form.getInputProps(path)}
          />
        ))}
      </SimpleGrid>
      {canChange && !isAtDefaults && (
        <Group>
          <Button variant="default" size="xs" onClick={reset}>
            Reset to defaults
          </Button>
        </Group>
      )}
    </Form>
  );
}

function severitySpec({ defaultSeverity }: Control): Spec {
  const range = { min: 0, max: 100, integer: true };
  return { label: 'Severity', default: defaultSeverity, stricter: 'higher', ...range };
}

function withoutWeakening(spec: Spec): Spec {
  return spec.stricter === 'higher'
    ? { ...spec, min: spec.default }
    : { ...spec, max: spec.default };
}

function within({ min, max }: Spec): (value: unknown) => string | null {
  const message = `Must be from ${formatNumber(min)} to ${formatNumber(max)}.`;
  return (value) => (typeof value === 'number' && value >= min && value <= max ? null : message);
}

function describe({ min, max, stricter, default: usual }: Spec): string {
  if (min === max) return `Fixed at ${formatNumber(usual)}.`;
  const range = `${formatNumber(min)} to ${formatNumber(max)}`;
  return `Default ${formatNumber(usual)}. From ${range}; ${stricter} is stricter.`;
}
