import type { ReactNode } from 'react';
import { Details, detailsOf } from '../../../shared/Details';
import { formatMinor } from '../../../shared/minor-units';
import { Notice } from '../../../shared/Notice';
import { Section } from '../../../shared/Section';
import { inWords } from '../../../shared/words';
import { StateTag } from '../../tags';
import type { Check } from '../verification';
import { Associates } from './Associates';
import { knownPartsOf, otherFactsOf } from './check-result';
import { ComparedFields } from './ComparedFields';
import { imageFactsOf, isImageCheck } from './image-facts';

const BILLING = { reserved: 'reserved', captured: 'charged', released: 'released, not charged' };

export function CheckSection({ check }: { check: Check }): ReactNode {
  const { source } = knownPartsOf(check);
  const gap = check.coverage_gap;
  const isOfImages = isImageCheck(check);
  const facts = isOfImages ? imageFactsOf(check) : detailsOf(otherFactsOf(check));
  return (
    <Section title={inWords(check.type)} actions={<StateTag state={check.status} />}>
      {gap && (
        <Notice tone="warn">
          Coverage gap ({inWords(gap.type).toLowerCase()}): {gap.reason}
        </Notice>
      )}
      <Details
        items={[
          ['Source', source && inWords(source)],
          ...facts,
          ['Billing', describeBilling(check.billing)],
        ]}
      />
      {check.match && (
        <ComparedFields
          fields={check.match.fields}
          sourceTitle={isOfImages ? 'On the document' : 'Returned'}
        />
      )}
      <Associates check={check} />
    </Section>
  );
}

function describeBilling({ status, currency, amount_minor }: Check['billing']): string {
  if (status === 'not_billable' || !currency) return 'Not billed';
  return `${formatMinor(amount_minor, currency)} ${BILLING[status]}`;
}
