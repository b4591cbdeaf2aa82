import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { api, change, refreshOnConflict, type Schemas, useRead } from '../../api/client';
import { useCan } from '../../api/me';
import { ActionButton } from '../../shared/ActionButton';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { Loaded } from '../../shared/Loaded';
import { Page } from '../../shared/Page';
import { PageLink } from '../../shared/PageLink';
import { Countdown } from '../deadlines/Countdown';
import { KIND_NAMES } from '../filing';
import { PartiesSection } from '../parties/PartiesSection';
import { PaymentsSection } from '../report/PaymentsSection';
import { ReportLayout } from '../report/ReportLayout';
import { GroundsSection } from './GroundsSection';
import { LatestFiling } from './LatestFiling';
import { generationOf } from './str';

const CONTEXT = '/api/v1/cases/{id}/export/goaml/context';
const REFRESH_MS = 60_000;

export function StrPage(): ReactNode {
  const { id = '' } = useParams();
  const params = { path: { id } };
  const file = useRead('get', '/api/v1/cases/{id}', { params }).data?.data;
  const query = useRead(
    'get',
    '/api/v1/cases/{id}/export/goaml/validate',
    { params },
    { refetchInterval: REFRESH_MS },
  );
  const canDiscard = useCan('DELETE /api/v1/cases/{id}/export/goaml/context');
  const isDraft = query.data?.context.suspicionConfirmedAt !== undefined && !query.data.filing;
  return (
    <Page
      title={KIND_NAMES.STR}
      description={
        <>
          <PageLink to={`/cases/${id}`} underline="always">
            {file?.caseReference ?? 'Case'}
          </PageLink>{' '}
          {file?.title}
        </>
      }
      actions={
        <>
          {query.data?.deadline && <Countdown deadline={query.data.deadline} withTime />}
          {isDraft && canDiscard && (
            <ConfirmButton
              label="Discard draft"
              question="Discard this draft?"
              consequence="Its narrative, indicators and deadline are removed. What was entered about the parties is kept."
              action={() => change(api.DELETE(CONTEXT, { params })).catch(refreshOnConflict)}
            />
          )}
        </>
      }
    >
      <Loaded query={query}>{(report) => <Str key={id} id={id} report={report} />}</Loaded>
    </Page>
  );
}

function Str({ id, report }: { id: string; report: Schemas['CaseReadiness'] }): ReactNode {
  const params = { path: { id } };
  const enter = (body: Schemas['ContextRequest']): Promise<unknown> =>
    change(api.PUT(CONTEXT, { params, body }));
  const enrich = (party: Schemas['PartyEntry']): Promise<unknown> =>
    change(
      api.PUT('/api/v1/cases/{id}/export/goaml/enrichment', { params, body: { parties: [party] } }),
    );
  return (
    <>
      {report.filing && (
        <LatestFiling filing={report.filing} hasChanged={report.changedSinceFiling} />
      )}
      <ReportLayout report={report} generation={generationOf(id, report)}>
        <GroundsSection report={report} onSave={enter} />
        <PartiesSection report={report} onSave={enrich} />
        <PaymentsSection
          included={report.transactions}
          omitted={report.omittedTransactions}
          onSave={(transactionIds) => enter({ transactionIds })}
          actions={
            Boolean(report.context.transactionIds?.length) && (
              <ActionButton
                label="Use all of the case’s payments"
                action={() => enter({ transactionIds: [] })}
              />
            )
          }
        />
      </ReportLayout>
    </>
  );
}
