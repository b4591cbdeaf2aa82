import { Autocomplete, Modal, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../../api/client';
import { Form } from '../../shared/Form';
import { useDayRange } from '../../shared/format';
import { RequiredInput } from '../../shared/inputs';
import { choicesOf } from '../../shared/words';
import { describeAction, ENTRY_TYPES, type OwnEntry, useListNames } from './own-entry';

interface Values extends Pick<OwnEntry, 'type' | 'value' | 'reason' | 'side' | 'action'> {
  bankCode: string;
  list: string;
  expiresAt: string;
}

const SIDES: OwnEntry['side'][] = ['BOTH', 'SENDER', 'RECEIVER'];

const BLANK: Values = {
  type: 'NAME',
  value: '',
  bankCode: '',
  list: '',
  reason: '',
  side: 'BOTH',
  action: 'REVIEW',
  expiresAt: '',
};

/** The default comes first. A named list may be one of trusted customers, so it stops nobody. */
function actionsFor({ type, list }: Pick<Values, 'type' | 'list'>): OwnEntry['action'][] {
  if (type === 'TEXT') return ['NONE'];
  // A namesake may share a name, so it never blocks.
  const hits: OwnEntry['action'][] =
    type === 'NAME' ? ['REVIEW', 'ALERT'] : ['BLOCK', 'REVIEW', 'ALERT'];
  return list.trim() ? ['NONE', ...hits] : hits;
}

export function AddEntryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: BLANK,
    onValuesChange: (values, previous) => {
      const [action = 'NONE'] = actionsFor(values);
      if (action !== actionsFor(previous)[0] || values.type !== previous.type) {
        form.setFieldValue('action', action);
      }
    },
  });
  const listNames = useListNames();
  const isAccount = form.values.type === 'ACCOUNT';
  const actions = actionsFor(form.values);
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
        <Autocomplete
          label="List name"
          description="Custom rules can look at a named list, such as one of trusted payees."
          maxLength={60}
          data={listNames}
          {...form.getInputProps('list')}
        />
        <SimpleGrid cols={2} spacing="sm">
          <NativeSelect label="Side" data={choicesOf(SIDES)} {...form.getInputProps('side')} />
          <NativeSelect
            label="Action"
            data={actions.map((value) => ({ value, label: describeAction(value) }))}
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
