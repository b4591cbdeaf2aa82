import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { useOrganization } from '../api/organization';
import { InvolvedPayments } from '../flow/InvolvedPayments';
import { DataTable } from '../shared/DataTable';
import { Details, detailsOf } from '../shared/Details';
import { formatNumber } from '../shared/format';
import { Loaded } from '../shared/Loaded';
import { Section } from '../shared/Section';
import { Tag } from '../shared/Tag';
import { inWords } from '../shared/words';
import { DecisionTag } from './DecisionTag';
import { ScoreScale } from './ScoreScale';

interface Props {
  transaction: Schemas['TransactionDetail'];
}

/** Why a payment got its decision. The children are shown under the decision. */
export function Reasons({ transaction, children }: Props & { children: ReactNode }): ReactNode {
  return (
    <>
      <Decision transaction={transaction} />
      {children}
      <Section
        title="Rules that fired"
        description={`Ruleset version ${transaction.rulesetVersion}.`}
      >
        <RulesTable transactionId={transaction.id} rules={transaction.triggeredRules} />
      </Section>
      <SignalsAndFacts transaction={transaction} />
    </>
  );
}

/** The reasons without the rules, for a page that has listed those already. */
export function Scoring({ transaction }: Props): ReactNode {
  return (
    <>
      <Decision transaction={transaction} />
      <SignalsAndFacts transaction={transaction} />
    </>
  );
}

export function RulesTable({
  transactionId,
  rules,
}: {
  transactionId: string;
  rules: Schemas['TriggeredRule'][];
}): ReactNode {
  return (
    <DataTable
      label="Rules"
      rows={rules}
      empty="No rule fired."
      columns={[
        {
          title: 'Rule',
          cell: (rule) => (
            <>
              {explained(rule.name, rule.explanation)}
              <InvolvedPayments transactionId={transactionId} ids={rule.transactionIds} />
            </>
          ),
        },
        { title: 'Action', cell: (rule) => <Tag>{inWords(rule.action)}</Tag> },
        { title: 'Severity', align: 'right', cell: (rule) => formatNumber(rule.severity) },
      ]}
    />
  );
}

function Decision({ transaction }: Props): ReactNode {
  const { decision, finalDecision, riskScore } = transaction;
  return (
    <Section title="Decision" actions={<DecisionTag decision={finalDecision} />}>
      <Group gap="xs" align="baseline">
        <Text fz={28} fw={600} lh={1}>
          {formatNumber(riskScore)}
        </Text>
        <Text c="dimmed">risk score, of 100</Text>
      </Group>
      <Loaded query={useOrganization()}>
        {(organization) => <ScoreScale thresholds={organization} score={riskScore} />}
      </Loaded>
      {decision !== finalDecision && (
        <Text>
          First answered as <DecisionTag decision={decision} />
        </Text>
      )}
      <Text size="xs" c="dimmed">
        These are today’s thresholds. A rule counts only up to its own action, so a high score alone
        may not hold or block a payment.
      </Text>
    </Section>
  );
}

function SignalsAndFacts({ transaction }: Props): ReactNode {
  return (
    <>
      <Section
        title="Behavioral signals"
        description={`Anomaly score ${formatNumber(transaction.anomalyScore)}, of 100.`}
      >
        <DataTable
          label="Signals"
          rows={transaction.behavioralSignals}
          empty="Nothing stood out."
          columns={[
            { title: 'Signal', cell: (signal) => explained(signal.label, signal.explanation) },
            { title: 'Points', align: 'right', cell: (signal) => formatNumber(signal.riskPoints) },
          ]}
        />
      </Section>
      <Section
        title="Facts"
        description="The figures that the decision used, by the names that rules use."
      >
        <Details items={detailsOf(transaction.facts, String)} />
      </Section>
    </>
  );
}

function explained(name: string, explanation: string): ReactNode {
  return (
    <div className="wraps">
      <Text fw={500}>{name}</Text>
      <Text c="dimmed">{explanation}</Text>
    </div>
  );
}
