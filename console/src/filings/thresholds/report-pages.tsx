import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { api, bodyOf, useRead } from '../../api/client';
import { useFilters } from '../../shared/filters';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { Countdown } from '../deadlines/Countdown';
import { type Filing, isFiled, KIND_NAMES } from '../filing';
import { ThresholdReport } from './ThresholdReport';

export function NewReportPage(): ReactNode {
  const { kind: asked, from, to } = useFilters().values;
  const kind = asked === 'FTR' ? 'FTR' : 'CTR';
  const period =
    from || to
      ? [from && `from ${from}`, to && `to ${to}`].join(' ').trim()
      : 'of the last 30 days';
  return (
    <Page
      title={KIND_NAMES[kind]}
      description={`The reportable payments ${period} that are in no report.`}
    >
      <ThresholdReport
        key={kind + period}
        request={{ kind, startDate: from, endDate: to }}
        generate={(transactionIds) =>
          bodyOf(
            api.POST('/api/v1/regulatory-filings/threshold-reports', {
              body: { kind, transactionIds },
            }),
          )
        }
      />
    </Page>
  );
}

export function CorrectionPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead('get', '/api/v1/regulatory-filings/{id}', { params: { path: { id } } });
  const filing = query.data?.data;
  return (
    <Page
      title={`Correct ${filing?.reference ?? 'a filing'}`}
      description="A correction is a new version under the same reference."
      actions={filing?.deadline && <Countdown deadline={filing.deadline} withTime />}
    >
      <Loaded query={query}>{({ data }) => <Correction key={id} filing={data} />}</Loaded>
    </Page>
  );
}

function Correction({ filing }: { filing: Filing }): ReactNode {
  const { id, kind, reference, superseded, statusNote } = filing;
  if (kind === 'STR' || superseded || isFiled(filing))
    return <Navigate to={`/filings/${id}`} replace />;
  return (
    <>
      {statusNote && <Notice tone="warn">The note says: {statusNote}</Notice>}
      <ThresholdReport
        request={{ kind, reference, transactionIds: filing.transactionIds }}
        generate={(transactionIds) =>
          bodyOf(
            api.POST('/api/v1/regulatory-filings/{id}/corrections', {
              params: { path: { id } },
              body: { transactionIds },
            }),
          )
        }
      />
    </>
  );
}
