import { NativeSelect } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { useMemberChoices } from '../api/member-choices';
import { nameOf } from '../shared/words';

type Props = ComponentProps<typeof NativeSelect> & { current?: Schemas['UserSummary'] | null };

/** Its value is empty for nobody. */
export function AssigneeSelect({ current, ...props }: Props): ReactNode {
  const choices = useMemberChoices('assign');
  const data = [{ value: '', label: 'Nobody' }, ...choices];
  if (current && !choices.some(({ value }) => value === current.id))
    data.push({ value: current.id, label: nameOf(current) });
  return <NativeSelect label="Assignee" data={data} {...props} />;
}
