import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas, useRead } from '../../api/client';
import { Loaded } from '../../shared/Loaded';
import { download, type Filing, type Payment, type Readiness } from '../filing';
import { PartiesSection } from '../parties/PartiesSection';
import { PaymentsSection } from '../report/PaymentsSection';
import { ReportLayout } from '../report/ReportLayout';

interface Props {
  request: Schemas['ThresholdCheckRequest'];
  generate: (transactionIds: string[]) => Promise<{ data: Filing }>;
}

interface Selection {
  transactionIds: string[];
  offered: Payment[];
}

/** A threshold report has no draft on the server, so the choice of its payments is kept here. */
export function ThresholdReport({ request, generate }: Props): ReactNode {
  const [selection, setSelection] = useState<Selection>();
  const body = { ...request, transactionIds: selection?.transactionIds ?? request.transactionIds };
  const query = useRead(
    'post',
    '/api/v1/regulatory-filings/threshold-reports/validate',
    { body },
    { placeholderData: keepPreviousData },
  );

  /** Names the payments on the screen, so that one that arrived since is not reported unseen. */
  async function run({ transactions }: Readiness): Promise<string> {
    const { data } = await generate(transactions.map(({ id }) => id));
    // The filing now exists, and its page offers the download again.
    await download(data).catch(() => undefined);
    return data.id;
  }

  function omittedFrom({ transactions }: Readiness): Payment[] {
    const included = new Set(transactions.map(({ id }) => id));
    return selection?.offered.filter(({ id }) => !included.has(id)) ?? [];
  }

  function choose({ transactions }: Readiness, transactionIds: string[]): Promise<void> {
    setSelection({ transactionIds, offered: selection?.offered ?? transactions });
    return Promise.resolve();
  }

  return (
    <Loaded query={query}>
      {(report) =>
        report.transactions.length === 0 ? (
          <Text c="dimmed">No payment in this period is waiting for such a report.</Text>
        ) : (
          <ReportLayout
            report={report}
            generation={
              query.isPlaceholderData
                ? undefined
                : { label: 'Generate and download', run: () => run(report) }
            }
          >
            <PartiesSection report={report} onSave={saveParty} />
            <PaymentsSection
              included={report.transactions}
              omitted={omittedFrom(report)}
              onSave={(ids) => choose(report, ids)}
            />
          </ReportLayout>
        )
      }
    </Loaded>
  );
}

function saveParty(party: Schemas['PartyEntry']): Promise<unknown> {
  return change(api.PUT('/api/v1/regulatory-filings/parties', { body: { parties: [party] } }));
}
