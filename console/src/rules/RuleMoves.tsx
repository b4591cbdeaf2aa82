import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, change, queryClient, refreshOnConflict } from '../api/client';
import { useCan } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { ConfirmButton } from '../shared/ConfirmButton';
import { LinkButton } from '../shared/LinkButton';
import { useApprovalNote } from './approvals/approval';
import type { Rule, RuleStatus } from './rule';

export function RuleMoves({ rule }: { rule: Rule }): ReactNode {
  const canEdit = useCan('PATCH /api/v1/rules/{id}');
  const canDelete = useCan('DELETE /api/v1/rules/{id}');
  if (!canEdit) return null;
  return (
    <Group gap="xs" align="start">
      <LinkButton to={`/rules/${rule.id}/edit`}>Edit</LinkButton>
      <StatusMoves rule={rule} />
      {canDelete && <Delete rule={rule} />}
    </Group>
  );
}

function StatusMoves({ rule: { id, status: now } }: { rule: Rule }): ReactNode {
  const approvalNote = useApprovalNote();
  const moveTo = (status: RuleStatus) => (): Promise<unknown> =>
    change(
      api.PATCH('/api/v1/rules/{id}/status', { params: { path: { id } }, body: { status } }),
    ).catch(refreshOnConflict);

  if (now === 'ACTIVE') {
    return (
      <>
        <ConfirmButton
          label="Move to shadow"
          question="Move this rule to shadow?"
          consequence={`Its matches will be recorded, and decide nothing.${approvalNote}`}
          action={moveTo('SHADOW')}
        />
        <ConfirmButton
          label="Deactivate"
          question="Deactivate this rule?"
          consequence={`It will no longer run on any payment.${approvalNote}`}
          action={moveTo('INACTIVE')}
        />
      </>
    );
  }
  return (
    <>
      {now === 'SHADOW' ? (
        <ActionButton label="End shadow" action={moveTo('INACTIVE')} />
      ) : (
        <ActionButton label="Run in shadow" action={moveTo('SHADOW')} />
      )}
      <ConfirmButton
        label="Activate"
        question="Activate this rule?"
        consequence={`It will take part in the decision on every payment.${approvalNote}`}
        action={moveTo('ACTIVE')}
      />
    </>
  );
}

function Delete({ rule: { id, status } }: { rule: Rule }): ReactNode {
  const navigate = useNavigate();
  const approvalNote = useApprovalNote();

  async function remove(): Promise<void> {
    const request = api.DELETE('/api/v1/rules/{id}', { params: { path: { id } } });
    const { pendingApprovalId } = await bodyOf(request).catch(refreshOnConflict);
    // Reading the deleted rule again would show an error, so the screen is read again only if it stays.
    await queryClient.invalidateQueries({ refetchType: pendingApprovalId ? 'active' : 'none' });
    if (!pendingApprovalId) await navigate('/rules');
  }

  return (
    <ConfirmButton
      label="Delete"
      question="Delete this rule?"
      consequence={`This cannot be undone.${status === 'ACTIVE' ? approvalNote : ''}`}
      action={remove}
    />
  );
}
