import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../shared/Notice';
import { countOf } from '../shared/words';
import { type Alert, describePayment, isAboutCustomer, labelOf } from './alert';
import type { ClosePlan } from './close-plan';

const PAYMENTS_LISTED = 5;

export function AlertsNamed({ alerts }: { alerts: Alert[] }): ReactNode {
  return alerts.map((alert) => (
    <Text key={alert.id} size="md" fw={500} className="wraps">
      {isAboutCustomer(alert) ? labelOf(alert) : describePayment(alert)}{' '}
      <Text span c="dimmed" fw={400}>
        {!isAboutCustomer(alert) && alert.payment.externalId}
      </Text>
    </Text>
  ));
}

export function HeldPayments({ plan: { held, heldCount } }: { plan: ClosePlan }): ReactNode {
  if (heldCount === 0) return <Text>No payment is held, so none is released or stopped.</Text>;
  const listed = held.slice(0, PAYMENTS_LISTED);
  return (
    <>
      <AlertsNamed alerts={listed} />
      {heldCount > listed.length && <Text>And {heldCount - listed.length} more.</Text>}
    </>
  );
}

export function Consequences({
  plan,
  releases,
}: {
  plan: ClosePlan;
  releases: boolean;
}): ReactNode {
  const { subject, heldCount, leftOut, clearsNames } = plan;
  return (
    <>
      {leftOut.length > 0 && (
        <Notice tone="warn">
          This leaves out {countOf(leftOut.length, 'alert')} with a sanctions hit.
        </Notice>
      )}
      {clearsNames && (
        <Notice tone="warn">
          A false positive clears the name hits for that customer. They raise nothing again until
          the list entry changes, or the clearance is withdrawn under Cleared hits.
        </Notice>
      )}
      {heldCount > 0 && (
        <Notice tone="warn">
          This {releases ? 'releases' : 'stops'} {countOf(heldCount, 'held payment')} and closes{' '}
          {subject}. Your system is told{' '}
          {releases ? 'to let the money move' : 'not to move the money'}. It cannot be undone.
        </Notice>
      )}
    </>
  );
}
