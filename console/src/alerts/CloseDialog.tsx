import { Checkbox, Modal, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Form } from '../shared/Form';
import { Notice } from '../shared/Notice';
import { countOf } from '../shared/words';
import { type Alert, describePayment } from './alert';

export type Intent = 'release' | 'stop' | 'close';

export interface Closing {
  status: 'RESOLVED' | 'FALSE_POSITIVE';
  paymentDecision?: 'ALLOW' | 'BLOCK';
  outcomeReason?: string;
}

interface Props {
  intent: Intent;
  /** What is being closed, such as "3 alerts". */
  subject: string;
  held: Alert[];
  /** Where `held` may not list them all. */
  heldCount?: number;
  onSubmit: (closing: Closing) => Promise<unknown>;
  onClose: () => void;
}

const PAYMENTS_LISTED = 5;
const TITLES = { release: 'Release this payment?', stop: 'Stop this payment?' };

/** The one way to close alerts or a case, so that no payment is settled without saying so. */
export function CloseDialog(props: Props): ReactNode {
  const { intent, subject, held, heldCount = held.length, onSubmit, onClose } = props;
  const form = useForm({
    initialValues: {
      status: intent === 'stop' ? 'RESOLVED' : '',
      outcomeReason: '',
      release: false,
    },
    validate: { status: (status) => (status || intent === 'release' ? null : 'Choose a finding.') },
  });
  const finding = form.values.status || (intent === 'release' ? 'FALSE_POSITIVE' : '');
  const releases = intent === 'release' || finding === 'FALSE_POSITIVE' || form.values.release;
  const settles = heldCount > 0 && finding !== '';
  const listed = held.slice(0, PAYMENTS_LISTED);

  async function submit({ outcomeReason }: typeof form.values): Promise<void> {
    await onSubmit({
      status: finding as Closing['status'],
      ...(settles && { paymentDecision: releases ? 'ALLOW' : 'BLOCK' }),
      outcomeReason: outcomeReason.trim() || undefined,
    });
    onClose();
  }

  const settling = `${releases ? 'Release' : 'Stop'} ${heldCount === 1 ? 'payment' : `${heldCount} payments`}`;
  const title = intent === 'close' ? `Close ${subject}?` : TITLES[intent];
  return (
    <Modal opened onClose={onClose} size="lg" title={<b>{title}</b>}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={settles ? settling : `Close ${subject}`}
        onCancel={onClose}
        danger={settles && !releases}
      >
        {heldCount === 0 && <Text>No payment is held, so none is released or stopped.</Text>}
        {listed.map((alert) => (
          <Text key={alert.id} size="md" fw={500} className="wraps">
            {describePayment(alert)}{' '}
            <Text span c="dimmed" fw={400}>
              {alert.payment.externalId}
            </Text>
          </Text>
        ))}
        {heldCount > listed.length && <Text>And {heldCount - listed.length} more.</Text>}
        {intent !== 'stop' && (
          <Radio.Group label="Finding" {...form.getInputProps('status')} value={finding}>
            <Stack gap="xs" my={6}>
              <Radio value="FALSE_POSITIVE" label="False positive: nothing is wrong" />
              <Radio
                value="RESOLVED"
                label={intent === 'release' ? 'Suspicious, but release it' : 'Suspicious'}
              />
            </Stack>
          </Radio.Group>
        )}
        {intent === 'close' && heldCount > 0 && finding === 'RESOLVED' && (
          <Checkbox
            label="Release what is held anyway"
            {...form.getInputProps('release', { type: 'checkbox' })}
          />
        )}
        <Textarea
          label="Reason"
          description="Kept on record, for whoever reviews this later."
          rows={3}
          data-autofocus
          {...form.getInputProps('outcomeReason')}
        />
        {settles && (
          <Notice tone="warn">
            This {releases ? 'releases' : 'stops'} {countOf(heldCount, 'held payment')} and closes{' '}
            {subject}. Your system is told{' '}
            {releases ? 'to let the money move' : 'not to move the money'}. It cannot be undone.
          </Notice>
        )}
      </Form>
    </Modal>
  );
}
