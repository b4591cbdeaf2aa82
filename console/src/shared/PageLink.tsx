import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';

export function PageLink(props: AnchorProps & Omit<LinkProps, keyof AnchorProps>): ReactNode {
  return <Anchor component={Link} {...props} />;
}
