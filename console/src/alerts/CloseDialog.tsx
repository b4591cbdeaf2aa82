import { Checkbox, Modal, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { KeyboardEvent, ReactNode } from 'react';
import { useIsLead } from '../api/me';
import { Form } from '../shared/Form';
import { planClosing, type Target } from './close-plan';
import { AlertsNamed, Consequences, HeldPayments } from './CloseNotices';
import {
  CLEARING,
  type Closing,
  describeSanctionsRule,
  type Intent,
  isOffered,
  RELEASING,
} from './closing';

interface Props extends Target {
  intent: Intent;
  onSubmit: (closing: Closing) => Promise<unknown>;
  onClose: () => void;
}

interface Values {
  status: Closing['status'] | '';
  outcomeReason: string;
  release: boolean;
}

const TITLES = { release: 'Release this payment?', stop: 'Stop this payment?' };
const FIRST_FINDINGS = { release: 'FALSE_POSITIVE', stop: 'RESOLVED', close: '' } as const;

/** The one way to close alerts or a case, so that no payment is settled without saying so. */
export function CloseDialog({ intent, onSubmit, onClose, ...target }: Props): ReactNode {
  const isLead = useIsLead();
  const form = useForm<Values>({
    initialValues: { status: FIRST_FINDINGS[intent], outcomeReason: '', release: false },
    validate: { status: (status) => (status ? null : 'Choose a finding.') },
  });
  const status = form.values.status || undefined;
  const releases = intent === 'release' || status === 'FALSE_POSITIVE' || form.values.release;
  const paymentDecision = releases ? 'ALLOW' : 'BLOCK';
  const plan = planClosing(target, { status, paymentDecision });
  const { subject, heldCount, needsReason } = plan;
  const settles = heldCount > 0 && status !== undefined;
  const mayClear = isOffered(CLEARING, { ...target, isLead });
  const mayRelease = isOffered(RELEASING, { ...target, isLead });
  const holdsAny = planClosing(target, {}).heldCount > 0;

  async function submit(): Promise<void> {
    if (!status) return;
    await onSubmit({
      status,
      ...(holdsAny && { paymentDecision }),
      outcomeReason: form.values.outcomeReason.trim() || undefined,
    });
    onClose();
  }

  const settling = `${releases ? 'Release' : 'Stop'} ${heldCount === 1 ? 'payment' : `${heldCount} payments`}`;
  const title = intent === 'close' ? `Close ${subject}?` : TITLES[intent];
  return (
    <Modal
      opened
      onClose={onClose}
      size="lg"
      title={<b>{title}</b>}
      onKeyDown={submitOnControlEnter}
    >
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={settles ? settling : `Close ${subject}`}
        onCancel={onClose}
        danger={settles && !releases}
      >
        {target.scope === 'alert' && heldCount === 0 && <AlertsNamed alerts={target.alerts} />}
        <HeldPayments plan={plan} />
        {intent !== 'stop' && (
          <Radio.Group label="Finding" {...form.getInputProps('status')}>
            <Stack gap="xs" my={6}>
              {mayClear && (
                <Radio value="FALSE_POSITIVE" label="False positive: nothing is wrong" />
              )}
              <Radio
                value="RESOLVED"
                label={intent === 'release' ? 'Suspicious, but release it' : 'Suspicious'}
              />
              {!mayClear && <Text c="dimmed">{describeSanctionsRule(isLead)}</Text>}
            </Stack>
          </Radio.Group>
        )}
        {intent === 'close' && holdsAny && mayRelease && status === 'RESOLVED' && (
          <Checkbox
            label="Release what is held anyway"
            {...form.getInputProps('release', { type: 'checkbox' })}
          />
        )}
        <Textarea
          label="Reason"
          description={
            needsReason
              ? 'Required to release or clear a sanctions hit, and kept on record.'
              : 'Kept on record, for whoever reviews this later.'
          }
          required={needsReason}
          withAsterisk={false}
          placeholder="Ctrl+Enter confirms"
          rows={3}
          data-autofocus
          {...form.getInputProps('outcomeReason')}
        />
        {status && <Consequences plan={plan} releases={releases} />}
        {target.scope !== 'case' && target.alerts.some(({ caseId }) => caseId) && (
          <Text c="dimmed">Closing a case’s last open alert closes the case too.</Text>
        )}
      </Form>
    </Modal>
  );
}

/** Enter alone starts a new line of the reason. */
function submitOnControlEnter(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.repeat) return;
  event.preventDefault();
  // The button is disabled while a request is on its way, so nothing is sent twice.
  event.currentTarget.querySelector<HTMLElement>('button[type=submit]')?.click();
}
