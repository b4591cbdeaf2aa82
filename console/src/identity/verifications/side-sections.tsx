import type { ReactNode } from 'react';
import { subjectPath } from '../../customers/customer';
import { Details, detailsOf } from '../../shared/Details';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';
import { EnvironmentTag, StateTag } from '../tags';
import type { Verification } from './verification';

interface Props {
  verification: Verification;
}

export function Summary({ verification }: Props): ReactNode {
  const { client_reference: reference, completed_at: completedAt } = verification.verification;
  return (
    <Section title="Verification">
      <Details
        items={[
          ['Status', <StateTag state={verification.status} />],
          ['Environment', <EnvironmentTag environment={verification.environment} />],
          [
            'Customer',
            <PageLink to={subjectPath(verification.subjectId)}>See the customer</PageLink>,
          ],
          ['Customer ID', verification.externalRef],
          ['Reference', reference],
          ['Session', verification.flowMode && inWords(verification.flowMode)],
          ['Created', <Time value={verification.createdAt} />],
          ['Completed', completedAt && <Time value={completedAt} />],
          ['Maigadi ID', verification.id],
        ]}
      />
    </Section>
  );
}

export function AnalystDecision({ verification: { review } }: Props): ReactNode {
  if (!review) return null;
  return (
    <Section title="Analyst’s decision">
      <Details
        items={[
          ['Decision', <StateTag state={review.decision} />],
          ['Reason', review.reason],
          ['By', review.by],
          ['Time', <Time value={review.at} />],
        ]}
      />
    </Section>
  );
}

export function Submitted({ verification: { submitted } }: Props): ReactNode {
  const items = detailsOf(submitted);
  if (items.length === 0) return null;
  return (
    <Section title="Submitted" description="Personal identifiers are masked.">
      <Details items={items} />
    </Section>
  );
}

export function Consent({ verification: { consent } }: Props): ReactNode {
  if (!consent)
    return <Section title="Consent" description="None is recorded with this verification." />;
  return (
    <Section title="Consent">
      <Details
        items={[
          ['Captured', <Time value={consent.captured_at} />],
          ['Source', consent.source],
          ['Legal basis', consent.legal_basis],
          ['Reference', consent.reference],
        ]}
      />
    </Section>
  );
}
