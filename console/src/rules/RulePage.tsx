import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { type Schemas, useRead } from '../api/client';
import { usePerformance } from '../catalog/catalog';
import { Details } from '../shared/Details';
import { formatNumber, formatShare } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { inWords } from '../shared/words';
import { PendingApproval } from './approvals/PendingApproval';
import { BacktestPanel } from './backtests/BacktestPanel';
import type { Rule } from './rule';
import { RuleMoves } from './RuleMoves';
import { ShadowResults } from './ShadowResults';
import { RuleTags } from './tags';
import { Versions } from './Versions';

export function RulePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead('get', '/api/v1/rules/{id}', { params: { path: { id } } });
  const rule = query.data?.data;
  return (
    <Page
      title={rule?.name ?? 'Rule'}
      description={rule?.description}
      actions={rule && !rule.pendingApprovalId && <RuleMoves rule={rule} />}
    >
      <Loaded query={query}>
        {({ data }) => (
          <>
            {data.pendingApprovalId && <PendingApproval ruleId={id} />}
            <Summary rule={data} />
            <ShadowResults rule={data} />
            <BacktestPanel key={id} kind="rule" id={id} />
            <Versions rule={data} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ rule }: { rule: Rule }): ReactNode {
  const performance = usePerformance();
  const figures = performance.data?.data.find(({ ruleId }) => ruleId === rule.id);
  return (
    <Section title="Summary">
      <Text className="wraps">{rule.summary}</Text>
      <Details
        items={[
          ['Status', <RuleTags rule={rule} />],
          ['Version', rule.version],
          ['Severity', formatNumber(rule.severity)],
          ['At most', inWords(rule.action)],
          ['Hits, last 30 days', figures && formatNumber(figures.hits)],
          ['Precision', figures && describePrecision(figures)],
          ['Created', <Time value={rule.createdAt} />],
        ]}
      />
    </Section>
  );
}

function describePrecision(figures: Schemas['RulePerformance']): string {
  const { precision, confirmedAlerts, falseAlerts } = figures;
  if (precision === null) return 'No alert has been judged';
  return `${formatShare(precision)}: ${confirmedAlerts} confirmed, ${falseAlerts} false`;
}
