import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useMe } from '../../api/me';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';
import { type Backtest, startBacktest, type Tested } from './backtest';

const DEFAULT_DAYS = 30;

export const BASELINES: Record<Backtest['baseline'], string> = {
  RECORDED: 'What fired at the time',
  WITHOUT_RULE: 'Not having it at all',
};

export function BacktestForm(props: { tested: Tested; onStarted: () => void }): ReactNode {
  const today = DateTime.now().setZone(useMe().organization.timezone);
  const form = useForm({
    initialValues: {
      startDate: today.minus({ days: DEFAULT_DAYS - 1 }).toFormat('yyyy-MM-dd'),
      endDate: today.toFormat('yyyy-MM-dd'),
      baseline: 'RECORDED' as Backtest['baseline'],
      version: '',
    },
  });

  async function start({ version, ...values }: typeof form.values): Promise<void> {
    await startBacktest(props.tested, { ...values, ...(version && { version: Number(version) }) });
    props.onStarted();
  }

  return (
    <Form form={form} onSubmit={start} submitLabel="Run backtest">
      <Group gap="xs" align="start">
        <RequiredInput size="xs" type="date" label="From" {...form.getInputProps('startDate')} />
        <RequiredInput size="xs" type="date" label="To" {...form.getInputProps('endDate')} />
        <NativeSelect
          size="xs"
          label="Compare with"
          data={Object.entries(BASELINES).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('baseline')}
        />
        {props.tested.kind === 'rule' && (
          <TextInput
            size="xs"
            w={96}
            type="number"
            min={1}
            label="Version"
            placeholder="Current"
            {...form.getInputProps('version')}
          />
        )}
      </Group>
    </Form>
  );
}
