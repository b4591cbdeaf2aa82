import { Text } from '@mantine/core';
import { type ReactNode, useId, useMemo } from 'react';
import { Link } from 'react-router';
import { formatMinor } from '../shared/minor-units';
import { countOf } from '../shared/words';
import { accountPath, type Flow, type Payment } from './flow';
import './flow.css';
import { type Arrow, layOut } from './layout';

/** Below this the text is too small, so the drawing scrolls instead. */
const MIN_SCALE = 0.75;

export function FlowGraph({ flow }: { flow: Flow }): ReactNode {
  const { width, height, accounts, arrows } = useMemo(() => layOut(flow), [flow]);
  const headId = useId();
  const isCurrent = ({ payments }: Arrow): boolean =>
    payments.some(({ id }) => id === flow.transactionId);
  // Last, so that it is drawn over the others.
  const ordered = [...arrows.filter((arrow) => !isCurrent(arrow)), ...arrows.filter(isCurrent)];
  return (
    <div className="flow" role="group" aria-label="Graph of the payments" tabIndex={0}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: width, minWidth: width * MIN_SCALE }}
      >
        <Head id={`${headId}-false`} />
        <Head id={`${headId}-true`} current />
        {ordered.map((arrow) => (
          <path
            key={arrow.key}
            className="flow-arrow"
            d={arrow.path}
            markerEnd={`url(#${headId}-${isCurrent(arrow)})`}
            data-current={isCurrent(arrow) || undefined}
            data-returns={arrow.returns || undefined}
          />
        ))}
        {accounts.map(({ account, box }) => (
          <foreignObject key={account.id} {...box}>
            <Link className="flow-account" to={accountPath(account)} title={account.name}>
              <b>{account.name}</b>
              <span>{account.accountNumber}</span>
            </Link>
          </foreignObject>
        ))}
        {ordered.map((arrow) => (
          <foreignObject key={arrow.key} {...arrow.label}>
            <Amount payments={arrow.payments} currentId={flow.transactionId} />
          </foreignObject>
        ))}
      </svg>
      {arrows.some(({ returns }) => returns) && (
        <Text size="xs" c="dimmed" ta="center" mt={4}>
          A dashed arrow takes money back to an earlier account.
        </Text>
      )}
    </div>
  );
}

function Head({ id, current }: { id: string; current?: boolean }): ReactNode {
  const size = { markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse' };
  return (
    <marker id={id} refX={8} refY={4} orient="auto" {...size}>
      <path className="flow-head" d="M0,0 L8,4 L0,8 z" data-current={current} />
    </marker>
  );
}

/** It leads to the latest of its payments. The table has each of them. */
function Amount({ payments, currentId }: { payments: Payment[]; currentId: string }): ReactNode {
  const current = payments.find(({ id }) => id === currentId);
  const total = totalOf(payments);
  return (
    <div className="flow-amount" data-current={current ? true : undefined}>
      <Link to={`/transactions/${(current ?? payments.at(-1))?.id}`} title={total}>
        <b>{total}</b>
        <span>{noteOn(payments, current)}</span>
      </Link>
    </div>
  );
}

function totalOf(payments: Payment[]): string {
  const [currency = '', ...others] = new Set(payments.map((payment) => payment.currency));
  if (others.length > 0) return `${others.length + 1} currencies`;
  const totalMinor = payments.reduce((sum, { amountMinor }) => sum + amountMinor, 0);
  return formatMinor(totalMinor, currency);
}

function noteOn(payments: Payment[], current: Payment | undefined): string {
  if (current) return payments.length > 1 ? `This and ${payments.length - 1} more` : 'This payment';
  if (payments.length > 1) return countOf(payments.length, 'payment');
  return payments[0]?.finalDecision === 'BLOCK' ? 'Blocked' : '';
}
