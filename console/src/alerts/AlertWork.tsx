import { Group } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, change, refreshOnConflict, type Schemas } from '../api/client';
import { useCan, useIsLead } from '../api/me';
import { customerPath } from '../customers/customer';
import { ActionButton } from '../shared/ActionButton';
import { Details } from '../shared/Details';
import { Form } from '../shared/Form';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { nameOf } from '../shared/words';
import { type Alert, isAboutCustomer, isClosed } from './alert';
import { AssigneeSelect } from './AssigneeSelect';
import { changeAlerts } from './bulk';
import { ReopenButton } from './ReopenButton';
import { SlaClock } from './SlaClock';
import { FateTag, PriorityTag, StatusTag } from './tags';

export function AlertWork({ alert }: { alert: Alert }): ReactNode {
  const canWork = useCan('PATCH /api/v1/alerts/{id}');
  const { caseId, assignedTo } = alert;
  return (
    <Section title="Alert">
      <Details
        items={[
          ['Status', <StatusTag status={alert.status} />],
          [
            'Customer',
            <PageLink to={customerPath(alert.payment.customerId)}>See the customer</PageLink>,
          ],
          ['Payment', isAboutCustomer(alert) ? null : <FateTag of={alert} />],
          ['Priority', <PriorityTag priority={alert.priority} />],
          ['SLA', alert.dueAt && <SlaClock dueAt={alert.dueAt} />],
          ['Raised', <Time value={alert.createdAt} />],
          ['Assignee', canWork ? null : assignedTo && nameOf(assignedTo)],
          ['Reason', alert.outcomeReason],
          ['Context', alert.outcomeContext],
          ['Notes', alert.notes],
          ['Case', caseId && <PageLink to={`/cases/${caseId}`}>See the case</PageLink>],
          [
            isAboutCustomer(alert) ? 'Latest payment' : 'Transaction',
            <PageLink to={`/transactions/${alert.transactionId}`}>
              {alert.payment.externalId}
            </PageLink>,
          ],
        ]}
      />
      {canWork && <Moves alert={alert} />}
      {canWork && <Assign key={alert.assignedToId} alert={alert} />}
    </Section>
  );
}

function Moves({ alert }: { alert: Alert }): ReactNode {
  const navigate = useNavigate();
  const isLead = useIsLead();
  const params = { path: { id: alert.id } };
  const move = (body: Schemas['AlertChangeRequest']): Promise<unknown> =>
    change(api.PATCH('/api/v1/alerts/{id}', { params, body })).catch(refreshOnConflict);

  async function openCase(): Promise<void> {
    const request = api.POST('/api/v1/alerts/{id}/open-case', { params });
    const { data } = await change(request).catch(refreshOnConflict);
    await navigate(`/cases/${data.id}`);
  }

  return (
    <Group gap="xs" align="start">
      {!alert.caseId && !isClosed(alert) && <ActionButton label="Open a case" action={openCase} />}
      {alert.status === 'OPEN' && (
        <ActionButton label="Escalate" action={() => move({ status: 'ESCALATED' })} />
      )}
      {alert.status === 'ESCALATED' && isLead && (
        <ActionButton label="De-escalate" action={() => move({ status: 'OPEN' })} />
      )}
      {isClosed(alert) && isLead && (
        <ReopenButton
          subject="the alert"
          action={(reopenReason) => move({ status: 'OPEN', reopenReason })}
        />
      )}
    </Group>
  );
}

function Assign({ alert }: { alert: Alert }): ReactNode {
  const form = useForm({ initialValues: { assignedToId: alert.assignedToId ?? '' } });

  // The route for one alert needs a status, and a stale one would undo a colleague's move.
  async function assign({ assignedToId }: typeof form.values): Promise<void> {
    const { refused } = await changeAlerts([alert], { assignedToId: assignedToId || null });
    form.setFieldError('assignedToId', refused[0]?.detail);
  }

  return (
    <Form form={form} onSubmit={assign} submitLabel="Assign">
      <AssigneeSelect current={alert.assignedTo} {...form.getInputProps('assignedToId')} />
    </Form>
  );
}
