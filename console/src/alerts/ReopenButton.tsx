import { Button, Modal, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Form } from '../shared/Form';
import { RequiredInput } from '../shared/inputs';

interface Props {
  subject: string;
  action: (reopenReason: string) => Promise<unknown>;
}

export function ReopenButton({ subject, action }: Props): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const form = useForm({ initialValues: { reopenReason: '' } });
  return (
    <>
      <Button size="xs" variant="default" onClick={open}>
        Reopen
      </Button>
      <Modal opened={opened} onClose={close} title={<b>Reopen {subject}?</b>}>
        <Form
          form={form}
          submitLabel="Reopen"
          onCancel={close}
          onSubmit={({ reopenReason }) => action(reopenReason).then(close)}
        >
          <Text>A payment that was released or stopped stays so.</Text>
          <RequiredInput label="Reason" data-autofocus {...form.getInputProps('reopenReason')} />
        </Form>
      </Modal>
    </>
  );
}
