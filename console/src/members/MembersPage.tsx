import { Button, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useCan } from '../api/me';
import { useOrganization } from '../api/organization';
import { CopyBlock } from '../shared/CopyBlock';
import { DataTable } from '../shared/DataTable';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { Tag } from '../shared/Tag';
import { Time } from '../shared/Time';
import { inWords, nameOf } from '../shared/words';
import { InviteForm, type SentInvitation } from './InviteForm';
import { MemberActions } from './MemberActions';

export function MembersPage(): ReactNode {
  const canInvite = useCan('POST /api/v1/orgs/members');
  const canManage = useCan('PATCH /api/v1/orgs/members/{membershipId}');
  const [isInviting, inviter] = useDisclosure();
  const [sent, setSent] = useState<SentInvitation>();

  function showSent(invitation: SentInvitation): void {
    setSent(invitation);
    inviter.close();
  }

  return (
    <Page
      title="Members"
      description="Who can open this organization, and what each may do."
      actions={
        canInvite && (
          <Button size="xs" onClick={inviter.open}>
            Invite a member
          </Button>
        )
      }
    >
      {sent && (
        <Notice tone="good">
          An invitation is on its way to {sent.email}.
          {sent.inviteUrl && ' You can also give them this link.'}
        </Notice>
      )}
      {sent?.inviteUrl && <CopyBlock label="Invitation link" text={sent.inviteUrl} />}
      <Loaded query={useOrganization()}>
        {({ memberships }) => (
          <DataTable
            label="Members"
            rows={memberships}
            columns={[
              {
                title: 'Name',
                cell: ({ user }) => (
                  <Text fw={500} truncate maw={220}>
                    {nameOf(user)}
                  </Text>
                ),
              },
              { title: 'Email', cell: ({ user }) => user.email },
              { title: 'Role', cell: ({ role }) => inWords(role) },
              {
                title: 'Status',
                cell: ({ user }) =>
                  user.invitationPending ? (
                    <Tag tone="warn">Invited</Tag>
                  ) : (
                    <Tag tone="good">Active</Tag>
                  ),
              },
              { title: 'Added', cell: ({ createdAt }) => <Time value={createdAt} /> },
              canManage && {
                title: 'Actions',
                align: 'right',
                cell: (membership) => <MemberActions membership={membership} onSent={showSent} />,
              },
            ]}
          />
        )}
      </Loaded>
      <Modal opened={isInviting} onClose={inviter.close} title={<b>Invite a member</b>}>
        <InviteForm onSent={showSent} />
      </Modal>
    </Page>
  );
}
