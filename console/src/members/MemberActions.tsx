import { Button, Group, Modal, NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { ActionButton } from '../shared/ActionButton';
import { ConfirmButton } from '../shared/ConfirmButton';
import { Form } from '../shared/Form';
import { nameOf } from '../shared/words';
import type { SentInvitation } from './InviteForm';
import { type Membership, ROLE_CHOICES, ROLE_PURPOSES } from './roles';

interface Props {
  membership: Membership;
  onSent: (sent: SentInvitation) => void;
}

export function MemberActions({ membership: { id, role, user }, onSent }: Props): ReactNode {
  const params = { path: { membershipId: id } };
  const form = useForm({ initialValues: { role } });
  const [isEditing, editor] = useDisclosure(false, { onOpen: () => form.setValues({ role }) });

  async function resend(): Promise<void> {
    const { inviteUrl } = await change(
      api.POST('/api/v1/orgs/members/{membershipId}/resend-invite', { params }),
    );
    onSent({ email: user.email, inviteUrl });
  }

  async function setRole(body: typeof form.values): Promise<void> {
    await change(api.PATCH('/api/v1/orgs/members/{membershipId}', { params, body }));
    editor.close();
  }

  return (
    <Group gap="xs" justify="end" align="start" wrap="nowrap">
      {user.invitationPending && <ActionButton label="Resend" action={resend} />}
      <Button variant="default" size="xs" onClick={editor.open}>
        Change role
      </Button>
      <ConfirmButton
        label="Remove"
        question={`Remove ${nameOf(user)}?`}
        consequence="They lose access at once. What they did stays in the history."
        action={() => change(api.DELETE('/api/v1/orgs/members/{membershipId}', { params }))}
      />
      <Modal opened={isEditing} onClose={editor.close} title={<b>Role of {nameOf(user)}</b>}>
        <Form form={form} onSubmit={setRole} wide>
          <NativeSelect
            label="Role"
            data-autofocus
            description={ROLE_PURPOSES[form.values.role]}
            data={ROLE_CHOICES}
            {...form.getInputProps('role')}
          />
        </Form>
      </Modal>
    </Group>
  );
}
