import { Button, Group, Modal, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, change, queryClient, refreshOnConflict } from '../../api/client';
import { useCan, useMe } from '../../api/me';
import { ActionButton } from '../../shared/ActionButton';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { Form } from '../../shared/Form';
import { type Approval, describeRequest } from './approval';

/** Those of the answers to a request that this member may give. */
export function Answers({ approval }: { approval: Approval }): ReactNode {
  const isOwn = useMe().user.id === approval.requestedBy.id;
  if (!useCan('POST /api/v1/rules/approvals/{id}/reject')) return null;
  const params = { path: { id: approval.id } };
  const withdraw = (): Promise<unknown> =>
    change(api.POST('/api/v1/rules/approvals/{id}/withdraw', { params })).catch(refreshOnConflict);
  return (
    <Group gap="xs" align="start">
      {approval.canApprove && <Approve approval={approval} />}
      {isOwn ? <ActionButton label="Withdraw" action={withdraw} /> : <Reject id={approval.id} />}
    </Group>
  );
}

function Approve({ approval }: { approval: Approval }): ReactNode {
  const navigate = useNavigate();

  async function approve(): Promise<void> {
    const params = { path: { id: approval.id } };
    await bodyOf(api.POST('/api/v1/rules/approvals/{id}/approve', { params })).catch(
      refreshOnConflict,
    );
    const isGone = approval.kind === 'DELETE';
    await queryClient.invalidateQueries({ refetchType: isGone ? 'none' : 'active' });
    if (isGone) await navigate('/rules');
  }

  return (
    <ConfirmButton
      label="Approve"
      question={`${describeRequest(approval)}?`}
      consequence="The change holds from the next payment."
      action={approve}
    />
  );
}

function Reject({ id }: { id: string }): ReactNode {
  const [opened, { open, close }] = useDisclosure(false);
  const form = useForm({ initialValues: { reason: '' } });
  const reject = (body: typeof form.values): Promise<unknown> =>
    change(
      api.POST('/api/v1/rules/approvals/{id}/reject', { params: { path: { id } }, body }),
    ).catch(refreshOnConflict);
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        Reject
      </Button>
      <Modal opened={opened} onClose={close} title={<b>Reject this change?</b>}>
        <Form form={form} onSubmit={reject} submitLabel="Reject" danger onCancel={close}>
          <Textarea
            label="Reason"
            required
            withAsterisk={false}
            data-autofocus
            {...form.getInputProps('reason')}
          />
        </Form>
      </Modal>
    </>
  );
}
