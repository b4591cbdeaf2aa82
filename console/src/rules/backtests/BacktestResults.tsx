import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/ActionButton';
import { formatNumber } from '../../shared/format';
import { Notice } from '../../shared/Notice';
import { ImpactView } from '../ImpactView';
import { type Backtest, cancelBacktest, isUnfinished, type Tested } from './backtest';
import { BASELINES } from './BacktestForm';

interface Props {
  tested: Tested;
  backtest: Backtest;
  canCancel: boolean;
}

export function BacktestResults({ tested, backtest, canCancel }: Props): ReactNode {
  const { id, status, evaluated, total, progress } = backtest;
  const reached = `${formatNumber(evaluated)} of ${formatNumber(total)} payments`;
  if (total === 0) return <Text c="dimmed">There are no payments in this period.</Text>;
  return (
    <Stack gap="sm">
      {isUnfinished(backtest) && (
        <Group gap="sm">
          <Progress flex={1} value={progress * 100} aria-label="Progress of the backtest" />
          <Text className="figures">{reached}</Text>
          {canCancel && <ActionButton label="Cancel" action={() => cancelBacktest(tested, id)} />}
        </Group>
      )}
      {status === 'CANCELED' && <Notice tone="warn">It was canceled after {reached}.</Notice>}
      {status === 'FAILED' && (
        <Notice tone="bad">It failed after {reached}. The server&apos;s log says why.</Notice>
      )}
      <Text c="dimmed">{describeComparison(backtest)}</Text>
      <ImpactView impact={backtest} name="Backtest" evaluated={evaluated} />
    </Stack>
  );
}

function describeComparison({ version, baseline, recordedHits }: Backtest): string {
  const { kept, gained, lost } = recordedHits;
  const comparison = `Version ${version}, compared with ${BASELINES[baseline].toLowerCase()}.`;
  if (kept + lost === 0) return comparison;
  const [had, same, more] = [kept + lost, kept, gained].map(formatNumber);
  return `${comparison} Of the ${had} hits it had then it keeps ${same}, and it adds ${more}.`;
}
