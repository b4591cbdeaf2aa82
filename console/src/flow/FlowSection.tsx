import { Skeleton } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Schemas } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Section } from '../shared/Section';
import { useFlow } from './flow';
import { FlowTable } from './FlowTable';

/** Most pages have no graph, so its layout library is fetched only when one does. */
const FlowGraph = lazy(async () => ({ default: (await import('./FlowGraph')).FlowGraph }));

interface Props {
  transaction: Schemas['TransactionDetail'];
}

/** The payments behind a transaction's hits, if they reach beyond its own two accounts. */
export function FlowSection({ transaction }: Props): ReactNode {
  const namesPayments = transaction.triggeredRules.some((hit) => hit.transactionIds?.length);
  return namesPayments && <Network transaction={transaction} />;
}

function Network({ transaction }: Props): ReactNode {
  const query = useFlow(transaction.id);
  const flow = query.data?.data;
  if (query.isPending || (flow && flow.accounts.length <= 2)) return null;
  const description =
    flow &&
    `${flow.payments.length} payments among ${flow.accounts.length} accounts: ` +
      'the latest of each pattern that fired.';
  return (
    <Section title="Money flow" description={description}>
      <Loaded query={query}>
        {({ data }) => (
          <>
            {data.truncated && (
              <Notice tone="warn">Some payments of the least severe hits are left out.</Notice>
            )}
            <Suspense fallback={<Skeleton h={120} aria-busy />}>
              <FlowGraph flow={data} />
            </Suspense>
            <details className="fold">
              <summary>Show as a table</summary>
              <FlowTable flow={data} hits={transaction.triggeredRules} />
            </details>
          </>
        )}
      </Loaded>
    </Section>
  );
}
