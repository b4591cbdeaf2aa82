import type { ReactNode } from 'react';
import { FateTag, StatusTag } from '../alerts/tags';
import type { Schemas } from '../api/client';
import { Details } from '../shared/Details';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { nameOf } from '../shared/words';

/** What has become of a flagged payment. */
export function Outcome({ transaction }: { transaction: Schemas['TransactionDetail'] }): ReactNode {
  const { id, alert, decision, finalDecision } = transaction;
  const hasMoved = decision !== finalDecision;
  if (!alert && !hasMoved) return null;
  return (
    <Section
      title="Outcome"
      actions={alert && <PageLink to={`/alerts/${alert.id}`}>See the alert</PageLink>}
    >
      <Details
        items={[
          ['Payment', <FateTag of={transaction} />],
          ['Alert', alert && <StatusTag status={alert.status} />],
          ['Assignee', alert?.assignedTo && nameOf(alert.assignedTo)],
          [
            'Callbacks',
            hasMoved ? (
              <PageLink to={`/deliveries?transactionId=${id}`}>See the deliveries</PageLink>
            ) : null,
          ],
        ]}
      />
    </Section>
  );
}
