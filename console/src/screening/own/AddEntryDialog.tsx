import { Modal, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../../api/client';
import { Form } from '../../shared/Form';
import { useDayRange } from '../../shared/format';
import { RequiredInput } from '../../shared/inputs';
import { choicesOf } from '../../shared/words';
import { ENTRY_TYPES, type OwnEntry } from './own-entry';

interface Values extends Pick<OwnEntry, 'type' | 'value' | 'reason' | 'side' | 'action'> {
  bankCode: string;
  expiresAt: string;
}

const SIDES: OwnEntry['side'][] = ['BOTH', 'SENDER', 'RECEIVER'];
const ACTIONS: OwnEntry['action'][] = ['BLOCK', 'REVIEW', 'ALERT'];
/** A namesake may share a name, so it never blocks. */
const NAME_ACTIONS: OwnEntry['action'][] = ['REVIEW', 'ALERT'];

const BLANK: Values = {
  type: 'NAME',
  value: '',
  bankCode: '',
  reason: '',
  side: 'BOTH',
  action: 'REVIEW',
  expiresAt: '',
};

export function AddEntryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: BLANK });
  form.watch('type', ({ value }) => {
    form.setFieldValue('action', value === 'NAME' ? 'REVIEW' : 'BLOCK');
  });
  const isAccount = form.values.type === 'ACCOUNT';
  const actions = form.values.type === 'NAME' ? NAME_ACTIONS : ACTIONS;
  const { to: expiresAt } = useDayRange({ to: form.values.expiresAt });

  async function add(values: Values): Promise<void> {
    const bankCode = (isAccount && values.bankCode.trim()) || undefined;
    const body = { ...values, bankCode, expiresAt };
    await change(api.POST('/api/v1/screening/own-entries', { body }));
    onClose();
  }

  return (
    <Modal opened onClose={onClose} size="lg" title={<b>Add an entry</b>}>
      <Form form={form} onSubmit={add} submitLabel="Add" onCancel={onClose}>
        <NativeSelect
          label="Type"
          data={choicesOf(ENTRY_TYPES)}
          data-autofocus
          {...form.getInputProps('type')}
        />
        <RequiredInput label="Value" autoComplete="off" {...form.getInputProps('value')} />
        {isAccount && (
          <TextInput
            label="Bank code"
            description="Without it, the number is listed at any bank."
            {...form.getInputProps('bankCode')}
          />
        )}
        <RequiredInput label="Reason" maxLength={500} {...form.getInputProps('reason')} />
        <SimpleGrid cols={2} spacing="sm">
          <NativeSelect label="Side" data={choicesOf(SIDES)} {...form.getInputProps('side')} />
          <NativeSelect
            label="Action"
            data={choicesOf(actions)}
            {...form.getInputProps('action')}
          />
        </SimpleGrid>
        <TextInput
          type="date"
          label="Last day"
          description="Without it, the entry never expires."
          max="9999-12-31"
          {...form.getInputProps('expiresAt')}
        />
      </Form>
    </Modal>
  );
}
