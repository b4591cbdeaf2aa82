import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function PageLink(props: AnchorProps & { to: string; children: ReactNode }): ReactNode {
  return <Anchor component={Link} {...props} />;
}
