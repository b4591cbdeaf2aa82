import { Button, CloseButton, Group, Input, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useCan } from '../api/me';
import type { Organization } from '../api/organization';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';
import { Notice } from '../shared/Notice';
import { Section } from '../shared/Section';
import { useSavedForm } from './saved-form';

export function MoneyAndTime({ organization }: { organization: Organization }): ReactNode {
  const canEdit = useCan('PATCH /api/v1/orgs/settings');
  const { baseCurrency, timezone } = organization;
  const fxRates = Object.entries(organization.fxRates).map(([code, rate]) => ({ code, rate }));
  const form = useSavedForm({ baseCurrency, timezone, fxRates });
  const chosenCurrency = form.values.baseCurrency;

  function save(values: typeof form.values): Promise<unknown> {
    const rates = Object.fromEntries(values.fxRates.map(({ code, rate }) => [code, rate]));
    return change(api.PATCH('/api/v1/orgs/settings', { body: { ...values, fxRates: rates } }));
  }

  return (
    <Section
      title="Money and time"
      description="Rules compare amounts in the base currency, and read the clock in this zone."
    >
      <Form form={form} onSubmit={save} doneMessage="Saved." readOnly={!canEdit}>
        <SimpleGrid cols={{ sm: 2 }}>
          <NativeSelect
            label="Base currency"
            data={known('currency', baseCurrency)}
            {...form.getInputProps('baseCurrency')}
            onChange={({ target: { value } }) =>
              form.setValues({
                baseCurrency: value,
                fxRates: value === baseCurrency ? fxRates : [],
              })
            }
          />
          <NativeSelect
            label="Time zone"
            data={known('timeZone', timezone)}
            {...form.getInputProps('timezone')}
          />
        </SimpleGrid>
        {chosenCurrency !== baseCurrency && (
          <Notice tone="warn">
            Enter the rates again in {chosenCurrency}, and check the amounts in your thresholds and
            rules.
          </Notice>
        )}
        <Input.Wrapper
          label="Exchange rates"
          labelElement="div"
          description="Used when a payment brings no rate of its own."
          error={form.errors.fxRates}
        />
        {form.values.fxRates.map((_, index) => (
          <Group key={index} gap="xs" wrap="nowrap">
            <Text>1</Text>
            <RequiredInput
              aria-label={`Currency ${index + 1}`}
              w={80}
              maxLength={3}
              {...form.getInputProps(`fxRates.${index}.code`)}
            />
            <Text>=</Text>
            <RequiredInput
              aria-label={`Rate ${index + 1}`}
              w={160}
              inputMode="decimal"
              {...form.getInputProps(`fxRates.${index}.rate`)}
            />
            <Text>{chosenCurrency}</Text>
            {canEdit && (
              <CloseButton
                aria-label={`Remove rate ${index + 1}`}
                onClick={() => form.removeListItem('fxRates', index)}
              />
            )}
          </Group>
        ))}
        {canEdit && (
          <Button
            variant="default"
            size="xs"
            w="fit-content"
            onClick={() => form.insertListItem('fxRates', { code: '', rate: '' })}
          >
            Add a rate
          </Button>
        )}
        {!canEdit && fxRates.length === 0 && <Text c="dimmed">None.</Text>}
      </Form>
    </Section>
  );
}

/** The browser's list may lack the server's spelling of the present value. */
function known(kind: 'currency' | 'timeZone', present: string): string[] {
  return [...new Set([present, ...Intl.supportedValuesOf(kind)])].sort();
}
