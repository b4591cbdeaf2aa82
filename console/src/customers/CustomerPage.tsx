import { Fragment, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { type Schemas, useRead } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { Identity } from './Identity';
import { Accounts, Alerts, Cases, Payments } from './monitoring-sections';
import { ReportedActivity, RiskHistory, Verifications } from './subject-sections';

export function CustomerPage(): ReactNode {
  const [params] = useSearchParams();
  const { customerId, subjectId } = Object.fromEntries(params);
  const query = useRead('get', '/api/v1/customer', {
    params: { query: { customerId, subjectId } },
  });
  const known = query.data?.data;
  return (
    <Page
      title={known?.name || 'Customer'}
      description={known?.customerId && `Customer ${known.customerId}`}
    >
      <Loaded query={query}>
        {({ data }) => <CustomerView key={params.toString()} customer={data} />}
      </Loaded>
    </Page>
  );
}

function CustomerView({ customer }: { customer: Schemas['Customer'] }): ReactNode {
  const { customerId, subjects, accounts } = customer;
  return (
    <>
      {subjects.length === 0 && (
        <Section
          title="Identity"
          description="This customer has no identity on record: no production verification shares their ID, BVN or NIN."
        />
      )}
      {subjects.map((subject) => (
        <Fragment key={subject.subjectId}>
          <Identity subject={subject} />
          <Verifications subject={subject} />
          <RiskHistory subject={subject} />
          <ReportedActivity subject={subject} />
        </Fragment>
      ))}
      {customerId === null ? (
        <Section
          title="Payments"
          description="Payments, alerts and cases are listed only for a production subject that has your customer ID as its reference."
        />
      ) : (
        <>
          <Accounts accounts={accounts} />
          <Payments customerId={customerId} />
          <Alerts customerId={customerId} />
          <Cases customerId={customerId} />
        </>
      )}
    </>
  );
}
