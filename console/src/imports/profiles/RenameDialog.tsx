import { Modal } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change } from '../../api/client';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';

interface Props {
  id: string;
  name: string;
  onClose: () => void;
}

export function RenameDialog({ id, name, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { name } });

  async function rename(body: { name: string }): Promise<void> {
    const params = { path: { id } };
    await change(api.PATCH('/api/v1/transactions/imports/mapping-profiles/{id}', { params, body }));
    onClose();
  }

  return (
    <Modal opened onClose={onClose} title={<b>Rename the profile</b>}>
      <Form form={form} onSubmit={rename} onCancel={onClose}>
        <RequiredInput label="Name" data-autofocus {...form.getInputProps('name')} />
      </Form>
    </Modal>
  );
}
