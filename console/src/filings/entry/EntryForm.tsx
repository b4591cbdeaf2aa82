import { Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { fieldErrorsOf, messageOf } from '../../api/api-error';
import { Notice } from '../../shared/Notice';
import { capitalize } from '../../shared/words';
import { type Entries, EntriesContext } from './entries';
import { changesTo, type Edits, toNested, valueAt } from './paths';
import { focusField, useTarget } from './target';
import { useReportUnsaved } from './UnsavedGuard';

interface Props<Values> {
  /** What a checklist item calls this form. */
  name: string;
  saved: Values;
  onSave: (changes: Partial<Values>) => Promise<unknown>;
  gaps?: string[];
  readOnly?: boolean;
  children: ReactNode;
}

/**
 * Holds only what the user has edited, laid over what is saved. So a fresh read never wipes unsaved
 * input, and a value that the server derived is never sent back, which would freeze it.
 */
export function EntryForm<Values extends object>(props: Props<Values>): ReactNode {
  const { name, saved, onSave, gaps = [], readOnly, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState<Edits>({});
  const changes = changesTo(saved, edits);
  const isUnsaved = Object.keys(changes).length > 0;
  useReportUnsaved(isUnsaved);

  const target = useTarget(name);
  useEffect(() => {
    if (target) focusField(element.current, target.field);
  }, [target]);

  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (sent: Edits) => onSave(toNested(changesTo(saved, sent))),
    gcTime: 0,
    onSuccess: (_, sent) => setEdits((current) => editedSince(sent, current)),
    onError: (refusal) => focusField(element.current, Object.keys(errorsOf(refusal))[0] ?? ''),
  });
  const entries: Entries = {
    get: (path) => edits[path] ?? valueAt(saved, path),
    set: (path, value) => setEdits((current) => ({ ...current, [path]: value })),
    errors: errorsOf(error),
    gaps,
  };
  const isPlaced = Object.keys(entries.errors).some((path) => path in edits);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    mutate(edits);
  }

  return (
    <form ref={element} onSubmit={submit} autoComplete="off">
      <Fieldset variant="unstyled" disabled={readOnly} miw={0}>
        <Stack gap="sm">
          <EntriesContext value={entries}>{children}</EntriesContext>
          {error && !isPlaced && <Notice tone="bad">{messageOf(error)}</Notice>}
          {!readOnly && (
            <Group gap="sm">
              <Button type="submit" size="xs" loading={isPending}>
                Save
              </Button>
              <Text c={isUnsaved ? 'var(--warn)' : 'var(--good)'} role="status">
                {isUnsaved ? 'Unsaved changes' : isSuccess && 'Saved.'}
              </Text>
            </Group>
          )}
        </Stack>
      </Fieldset>
    </form>
  );
}

/** What was typed while a save was on its way. */
function editedSince(sent: Edits, edits: Edits): Edits {
  return Object.fromEntries(Object.entries(edits).filter(([path, value]) => value !== sent[path]));
}

/** A party is sent as the only item of a list, which its fields know nothing of. */
function errorsOf(error: unknown): Record<string, string> {
  const placed = fieldErrorsOf(error).map(({ path, message }) => {
    const field = path.replace(/\[(\d+)]/g, '.$1').replace(/^parties\.0\./, '');
    return [field, `${capitalize(message)}.`] as const;
  });
  return Object.fromEntries(placed);
}
