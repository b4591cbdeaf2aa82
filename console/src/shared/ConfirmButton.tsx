import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { Notice } from './Notice';

interface Props {
  label: string;
  question: string;
  consequence: string;
  action: () => Promise<unknown>;
}

/** For an act that cannot be undone. */
export function ConfirmButton({ label, question, consequence, action }: Props): ReactNode {
  const { mutate, reset, isPending, error } = useMutation({ mutationFn: action });
  const [opened, { open, close }] = useDisclosure(false, { onOpen: reset });
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={<b className="wraps">{question}</b>}>
        <Stack>
          <Text>{consequence}</Text>
          {error && <Notice tone="bad">{messageOf(error)}</Notice>}
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={close} data-autofocus>
              Cancel
            </Button>
            <Button
              color="red.9"
              loading={isPending}
              onClick={() => mutate(undefined, { onSuccess: close })}
            >
              {label}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
