import type { ListHit } from '../../engine/list-hit.js';
import type { Control } from '../control.js';

export const SCREENING = 'screening';

const REASONS_SHOWN = 3;

type Entry = Pick<Control, 'id' | 'name' | 'purpose' | 'tier' | 'severity' | 'action' | 'binding'>;

function onHits(entry: Entry, applies: (hit: ListHit) => boolean): Control {
  return {
    ...entry,
    version: 1,
    family: SCREENING,
    parameters: {},
    needsRate: false,
    compile: () => ({
      needs: [],
      test: (_payment, { lookedUp: { listHits } }) =>
        listHits.length > 0 ? describe(listHits.filter(applies)) : undefined,
    }),
  };
}

function describe(hits: ListHit[]): string | undefined {
  if (hits.length === 0) return undefined;
  const reasons = hits.slice(0, REASONS_SHOWN).map(({ reason }) => reason);
  const more = hits.length - reasons.length;
  return [...reasons, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}

/** Whoever adds an own entry chooses its action, so each action has a control. */
function ownList(action: Control['action'], verb: string, severity: number): Control {
  const entry = {
    id: `own_list_${action.toLowerCase()}`,
    name: `Own list: ${verb}`,
    purpose: `A party, device or address that you listed in order to ${verb}.`,
    tier: 'mandatory',
    binding: true,
  } as const;
  return onHits(
    { ...entry, severity, action },
    (hit) => hit.listType === 'INTERNAL' && hit.action === action,
  );
}

export const SCREENING_CONTROLS: readonly Control[] = [
  onHits(
    {
      id: 'sanctioned_wallet',
      name: 'Sanctioned wallet',
      purpose: 'A mainnet address that a sanctions list names.',
      tier: 'mandatory',
      severity: 100,
      action: 'BLOCK',
      binding: true,
    },
    (hit) => hit.listType === 'SANCTIONS' && hit.matchType === 'WALLET',
  ),
  onHits(
    {
      id: 'sanctions_name',
      name: 'Name on a sanctions list',
      purpose:
        'A party whose name is like a sanctioned one. It may be a namesake, so it never blocks.',
      tier: 'mandatory',
      severity: 80,
      action: 'REVIEW',
      binding: true,
    },
    (hit) => hit.listType === 'SANCTIONS' && hit.matchType === 'NAME',
  ),
  onHits(
    {
      id: 'pep_name',
      name: 'Name on a PEP list',
      purpose:
        'A party who may be politically exposed. That calls for a closer look, not for a hold.',
      tier: 'recommended',
      severity: 40,
      action: 'ALERT',
    },
    (hit) => hit.listType === 'PEP',
  ),
  ownList('BLOCK', 'block', 100),
  ownList('REVIEW', 'hold', 70),
  ownList('ALERT', 'watch', 40),
];
