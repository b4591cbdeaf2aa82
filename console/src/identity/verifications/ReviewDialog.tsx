import { Checkbox, Modal, Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, refreshOnConflict, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { Notice } from '../../shared/Notice';
import { inWords } from '../../shared/words';
import { titleOf, type Verification } from './verification';

export type Decision = Schemas['ReviewRequest']['decision'];

interface Props {
  verification: Verification;
  decision: Decision;
  onClose: () => void;
}

export function ReviewDialog({ verification, decision, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: { reason: '', confirmPep: false },
    validate: { reason: isNotEmpty('Give a reason.') },
  });
  const approves = decision === 'approve';
  const hasPepHit = verification.watchlistHits.some(({ listType }) => listType === 'PEP');

  async function submit({ reason, confirmPep }: typeof form.values): Promise<void> {
    const params = { path: { id: verification.id } };
    const body = { decision, reason: reason.trim(), ...(confirmPep && { confirmPep }) };
    const request = api.POST('/api/v1/identity/verifications/{id}/decision', { params, body });
    await change(request).catch(refreshOnConflict);
    onClose();
  }

  const title = `${inWords(decision)} ${titleOf(verification)}?`;
  return (
    <Modal opened onClose={onClose} size="lg" title={<b className="wraps">{title}</b>}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={inWords(decision)}
        onCancel={onClose}
        danger={!approves}
      >
        <Textarea
          label="Reason"
          description="Required, and kept on record. The decision cannot be undone."
          required
          withAsterisk={false}
          rows={3}
          data-autofocus
          {...form.getInputProps('reason')}
        />
        {approves && hasPepHit && (
          <Checkbox
            label="The PEP hit is true and accepted"
            description="The customer stays marked as politically exposed."
            {...form.getInputProps('confirmPep', { type: 'checkbox' })}
          />
        )}
        {approves && (
          <ApprovalWarnings verification={verification} confirmPep={form.values.confirmPep} />
        )}
      </Form>
    </Modal>
  );
}

function ApprovalWarnings({
  verification,
  confirmPep,
}: {
  verification: Verification;
  confirmPep: boolean;
}): ReactNode {
  const notRun = verification.checks
    .filter(({ status }) => status === 'unavailable' || status === 'pending')
    .map(({ type }) => inWords(type));
  const cleared = verification.watchlistHits
    .filter(
      ({ listType, matchType }) => matchType === 'NAME' && !(confirmPep && listType === 'PEP'),
    )
    .map(({ listedValue }) => listedValue);
  return (
    <>
      {notRun.length > 0 && (
        <Notice tone="warn">You are approving without a result from: {notRun.join(', ')}.</Notice>
      )}
      {cleared.length > 0 && (
        <Notice tone="warn">
          Approving clears these name hits as false for this customer, until the list entry changes:{' '}
          {cleared.join('; ')}.
        </Notice>
      )}
    </>
  );
}
