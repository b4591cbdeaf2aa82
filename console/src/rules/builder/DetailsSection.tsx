import { Group, NativeSelect, NumberInput, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../shared/Section';
import { choicesOf } from '../../shared/words';
import type { RuleDraft } from './draft';
import { useProblems } from './problems';

interface Props {
  draft: RuleDraft;
  onChange: (part: Partial<RuleDraft>) => void;
}

const ACTIONS: RuleDraft['action'][] = ['ALERT', 'CHALLENGE', 'REVIEW', 'BLOCK'];

export function DetailsSection({ draft, onChange }: Props): ReactNode {
  const problem = useProblems();
  return (
    <Section
      title="Details"
      description="The action is the most that a hit may cause. Your thresholds decide whether its severity is enough."
    >
      <Group gap="xs" align="start">
        <TextInput
          size="xs"
          flex="1 1 14rem"
          label="Name"
          maxLength={255}
          value={draft.name}
          onChange={(event) => onChange({ name: event.target.value })}
          error={problem('name')}
        />
        <NumberInput
          size="xs"
          w={128}
          label="Severity, 0 to 100"
          value={draft.severity}
          onChange={(severity) => onChange({ severity })}
          error={problem('severity')}
        />
        <NativeSelect
          size="xs"
          label="Action"
          data={choicesOf(ACTIONS)}
          value={draft.action}
          onChange={(event) => onChange({ action: event.target.value as RuleDraft['action'] })}
        />
      </Group>
      <Textarea
        size="xs"
        label="Description"
        placeholder="What it is meant to catch. Analysts see this with each hit."
        maxLength={2000}
        rows={2}
        value={draft.description}
        onChange={(event) => onChange({ description: event.target.value })}
        error={problem('description')}
      />
    </Section>
  );
}
