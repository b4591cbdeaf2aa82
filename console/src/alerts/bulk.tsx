import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, change, type Schemas } from '../api/client';
import { useMe } from '../api/me';
import { useMemberChoices } from '../api/member-choices';
import { Notice } from '../shared/Notice';
import { countOf } from '../shared/words';
import { type Alert, isChallenged, labelOf } from './alert';
import { describeSanctionsRule, overridesSanctions } from './closing';

export type BulkWork = Omit<Schemas['BulkAlertRequest'], 'ids'>;

export interface BulkOutcome {
  changed: number;
  refused: { id: string; label?: string; detail: string }[];
}

export async function changeAlerts(alerts: Alert[], work: BulkWork): Promise<BulkOutcome> {
  const body = { ids: alerts.map(({ id }) => id), ...work };
  const { changed, refused } = await change(api.POST('/api/v1/alerts/bulk', { body }));
  const labels = new Map(alerts.map((alert) => [alert.id, labelOf(alert)]));
  return {
    changed: changed.length,
    refused: refused.map(({ id, detail }) => ({ id, detail, label: labels.get(id) })),
  };
}

/**
 * Alerts that the confirmation left out are not sent: one could become closable meanwhile, and its
 * payment would be settled unannounced.
 */
export async function closeAlerts(
  alerts: Alert[],
  work: BulkWork,
  { mayClose, isLead }: { mayClose: (alert: Alert) => boolean; isLead: boolean },
): Promise<BulkOutcome> {
  function obstacleTo(alert: Alert): string | undefined {
    if (isChallenged(alert)) return 'The payment waits for its customer.';
    if (!mayClose(alert)) return 'It is escalated, so an admin or a risk lead closes it.';
    return overridesSanctions(alert, work) ? describeSanctionsRule(isLead) : undefined;
  }

  const closable = alerts.filter((alert) => !obstacleTo(alert));
  const { changed, refused } = await changeAlerts(closable, work);
  const leftOut = alerts.flatMap((alert) => {
    const detail = obstacleTo(alert);
    return detail ? [{ id: alert.id, label: labelOf(alert), detail }] : [];
  });
  return { changed, refused: [...leftOut, ...refused] };
}

export function BulkNotice({ changed, refused }: BulkOutcome): ReactNode {
  return (
    <Notice tone={refused.length > 0 ? 'bad' : 'good'}>
      Changed {countOf(changed, 'alert')}.{refused.length > 0 && ` ${refused.length} refused:`}
      {refused.map(({ id, label, detail }) => (
        <div key={id}>
          <b>{label}</b>: {detail}
        </div>
      ))}
    </Notice>
  );
}

interface Props {
  count: number;
  onAssign: (userId: string | null) => void;
  onClose?: () => void;
}

export function BulkBar({ count, onAssign, onClose }: Props): ReactNode {
  const [assignee, setAssignee] = useState(useMe().user.id);
  const choices = [...useMemberChoices('assign'), { value: '', label: 'Nobody' }];
  return (
    <Group gap="xs" role="group" aria-label="Selected alerts">
      <Text fw={500}>{count} selected</Text>
      <NativeSelect
        size="xs"
        maw={160}
        aria-label="Assign to"
        data={choices}
        value={assignee}
        onChange={(event) => setAssignee(event.target.value)}
      />
      <Button size="xs" variant="default" onClick={() => onAssign(assignee || null)}>
        Assign
      </Button>
      {onClose && (
        <Button size="xs" variant="default" onClick={onClose}>
          Close selected
        </Button>
      )}
    </Group>
  );
}
