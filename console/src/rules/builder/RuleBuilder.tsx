import { Button, Grid, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { fieldErrorsOf, messageOf } from '../../api/api-error';
import { LinkButton } from '../../shared/LinkButton';
import { Notice } from '../../shared/Notice';
import { Section } from '../../shared/Section';
import { ConditionList, TOP } from './ConditionList';
import { DetailsSection } from './DetailsSection';
import type { RuleDraft } from './draft';
import { usePreview } from './preview';
import { ProblemsContext } from './problems';
import { type RuleRequest, toRequest } from './to-request';
import { VelocitySection } from './VelocitySection';
import { useVocabulary } from './vocabulary';

interface Props {
  initial: () => RuleDraft;
  /** Gives the id of the saved rule. */
  onSave: (request: RuleRequest) => Promise<string>;
  saveLabel: string;
  /** What saving will do. */
  consequence: string;
  cancelTo: string;
}

export function RuleBuilder({
  initial,
  onSave,
  saveLabel,
  consequence,
  cancelTo,
}: Props): ReactNode {
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(initial);
  const request = toRequest(draft, useVocabulary());
  const preview = usePreview(request);
  const saving = useMutation({
    mutationFn: onSave,
    gcTime: 0,
    onSuccess: (id) => navigate(`/rules/${id}`),
  });
  const { error, isPending } = saving;
  const refused = fieldErrorsOf(error);
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [error]);

  function change(part: Partial<RuleDraft>): void {
    // A refusal names paths, which an edit can shift.
    if (error) saving.reset();
    setDraft((latest) => ({ ...latest, ...part }));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isPending) saving.mutate(request);
  }

  return (
    <ProblemsContext value={[...refused, ...preview.problems]}>
      <form ref={form} onSubmit={submit} noValidate autoComplete="off">
        <Grid>
          <Grid.Col span={{ base: 12, lg: 9 }}>
            <Stack>
              <DetailsSection draft={draft} onChange={change} />
              <Section title="Conditions" description="All of these must hold.">
                <ConditionList
                  items={draft.items}
                  place={TOP}
                  onChange={(items) => change({ items })}
                />
              </Section>
              <VelocitySection
                velocity={draft.velocity}
                onChange={(velocity) => change({ velocity })}
              />
            </Stack>
          </Grid.Col>
          <Grid.Col span={{ base: 12, lg: 3 }}>
            <Stack gap="sm" pos="sticky" top="1rem">
              <Section title="In words">
                <Text
                  role="status"
                  aria-busy={preview.isBusy}
                  className="wraps"
                  c={preview.isSentence ? undefined : 'dimmed'}
                >
                  {preview.text}
                </Text>
              </Section>
              {error && (
                <Notice tone="bad">
                  {refused.length > 0
                    ? 'Nothing was saved. Correct what is marked.'
                    : messageOf(error)}
                </Notice>
              )}
              <Group gap="sm">
                <Button type="submit" size="xs" loading={isPending}>
                  {saveLabel}
                </Button>
                <LinkButton to={cancelTo}>Cancel</LinkButton>
              </Group>
              <Text size="xs" c="dimmed">
                {consequence}
              </Text>
            </Stack>
          </Grid.Col>
        </Grid>
      </form>
    </ProblemsContext>
  );
}
