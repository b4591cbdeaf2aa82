import type { ReactNode } from 'react';
import { Tag } from '../../shared/Tag';
import type { Match } from './match';

const TAGS: Record<Match['listType'], ReactNode> = {
  SANCTIONS: <Tag tone="bad">Sanctions</Tag>,
  PEP: <Tag tone="warn">PEP</Tag>,
  INTERNAL: <Tag>Internal</Tag>,
};

export function ListTypeTag({ listType }: { listType: Match['listType'] }): ReactNode {
  return TAGS[listType];
}
