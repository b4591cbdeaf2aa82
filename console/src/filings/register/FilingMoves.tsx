import { Button, Modal, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, change, refreshOnConflict } from '../../api/client';
import { useCan } from '../../api/me';
import { Form } from '../../shared/Form';
import type { Filing } from '../filing';

type Status = Filing['status'];

const CONSEQUENCES: Partial<Record<Status, string>> = {
  SUBMITTED: 'Maigadi sends nothing. Do this once you have uploaded the file to your regulator.',
  REJECTED: 'The deadline for a correction starts now.',
};

function labelOf(status: Status): string {
  return `Mark as ${status.toLowerCase()}`;
}

export function FilingMoves({ filing }: { filing: Filing }): ReactNode {
  const [next, setNext] = useState<Status>();
  if (!useCan('PATCH /api/v1/regulatory-filings/{id}/status')) return null;
  return (
    <>
      {filing.allowedStatuses.map((status) => (
        <Button
          key={status}
          size="xs"
          variant={status === 'REJECTED' ? 'default' : 'filled'}
          onClick={() => setNext(status)}
        >
          {labelOf(status)}
        </Button>
      ))}
      {next && <MoveDialog filing={filing} status={next} onClose={() => setNext(undefined)} />}
    </>
  );
}

function MoveDialog(props: { filing: Filing; status: Status; onClose: () => void }): ReactNode {
  const { filing, status, onClose } = props;
  const form = useForm({ initialValues: { statusNote: '' } });

  async function move({ statusNote }: typeof form.values): Promise<void> {
    const params = { path: { id: filing.id } };
    const body = { status, statusNote: statusNote.trim() || undefined };
    await change(api.PATCH('/api/v1/regulatory-filings/{id}/status', { params, body })).catch(
      refreshOnConflict,
    );
    onClose();
  }

  return (
    <Modal
      opened
      onClose={onClose}
      title={
        <b>
          Was {filing.reference} {status.toLowerCase()}?
        </b>
      }
    >
      <Form form={form} onSubmit={move} submitLabel={labelOf(status)} onCancel={onClose}>
        <Text>{CONSEQUENCES[status]} This cannot be undone.</Text>
        <Textarea
          label="Note"
          description="Such as the regulator’s receipt or reason."
          rows={3}
          data-autofocus
          {...form.getInputProps('statusNote')}
        />
      </Form>
    </Modal>
  );
}
