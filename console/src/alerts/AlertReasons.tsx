import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../shared/Section';
import { RulesTable } from '../transactions/Reasons';
import type { Alert } from './alert';

interface Props {
  alert: Alert;
  description?: string;
}

export function AlertReasons({ alert, description }: Props): ReactNode {
  const { transactionId, triggeredRules } = alert;
  const remarks = remarksOf(alert);
  return (
    <Section title="Why it was raised" description={description}>
      {triggeredRules.length > 0 && (
        <RulesTable transactionId={transactionId} rules={triggeredRules} />
      )}
      {remarks && <Text className="wraps">{remarks}</Text>}
    </Section>
  );
}

/**
 * A narrative recites the rules, then adds what no rule says, such as a missing rate or how a
 * challenge ended. One that does not recite them is kept whole.
 */
function remarksOf({ narrative, triggeredRules }: Alert): string {
  const recital = triggeredRules
    .map(({ name, explanation }) => `${name}: ${explanation}`)
    .join(' ');
  const start = narrative.indexOf(recital);
  return start < 0 ? narrative : narrative.slice(start + recital.length).trim();
}
