import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  label: string;
  value: string;
  /** Makes it a larger tile that leads to what it counts. */
  to?: string;
  children?: ReactNode;
}

export function Figure({ label, value, to, children }: Props): ReactNode {
  const valueSize = to === undefined ? { size: 'xl' } : { fz: '1.5rem' };
  const lines = (
    <>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Text {...valueSize} fw={600}>
        {value}
      </Text>
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </>
  );
  if (to === undefined) return <div className="figures">{lines}</div>;
  return (
    <Paper component={Link} to={to} className="key-figure figures wraps" withBorder px="md" py="sm">
      {lines}
    </Paper>
  );
}
