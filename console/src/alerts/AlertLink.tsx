import { Anchor } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { Link } from 'react-router';
import { type Alert, labelOf } from './alert';
import { QueueVisitContext } from './queue-visit';

export function linkIdOf({ id }: Alert): string {
  return `alert-${id}`;
}

export function AlertLink({ alert }: { alert: Alert }): ReactNode {
  return (
    <Anchor
      id={linkIdOf(alert)}
      className="alert-link"
      component={Link}
      to={`/alerts/${alert.id}`}
      state={{ visit: use(QueueVisitContext) }}
      display="block"
      w="fit-content"
      style={{ outlineOffset: 0 }}
      truncate
      maw={190}
    >
      {labelOf(alert)}
    </Anchor>
  );
}
