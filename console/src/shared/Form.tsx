import { Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { fieldErrorsOf, messageOf } from '../api/api-error';
import { Notice } from './Notice';
import { capitalize } from './words';

interface Props<Values> {
  form: UseFormReturnType<Values>;
  onSubmit: (values: Values) => Promise<unknown>;
  submitLabel?: string;
  doneMessage?: string;
  readOnly?: boolean;
  wide?: boolean;
  danger?: boolean;
  onCancel?: () => void;
  children: ReactNode;
}

/** Sends a form, and puts each of the API's errors beside the field of the same name. */
export function Form<Values extends object>(props: Props<Values>): ReactNode {
  const { form, onSubmit, submitLabel = 'Save', doneMessage, readOnly, wide, children } = props;
  const submission = useMutation({
    mutationFn: onSubmit,
    gcTime: 0,
    onSuccess: () => form.resetDirty(),
    onError: (error) => {
      const errors = placeErrors(error, form.values);
      form.setErrors(errors);
      form.getInputNode(Object.keys(errors)[0] ?? '')?.focus();
    },
  });
  const { error, isPending, isSuccess } = submission;
  const isPlaced = Object.keys(placeErrors(error, form.values)).length > 0;
  return (
    <form onSubmit={form.onSubmit((values) => submission.mutate(values))}>
      <Fieldset variant="unstyled" disabled={readOnly} miw={0}>
        <Stack gap="sm">
          {children}
          {error && !isPlaced && <Notice tone="bad">{messageOf(error)}</Notice>}
          {!readOnly && (
            <Group gap="sm">
              <Button
                type="submit"
                size={wide ? 'sm' : 'xs'}
                fullWidth={wide}
                color={props.danger ? 'red.9' : undefined}
                loading={isPending}
              >
                {submitLabel}
              </Button>
              {props.onCancel && (
                <Button variant="default" size="xs" onClick={props.onCancel}>
                  Cancel
                </Button>
              )}
              {doneMessage && (
                <Text c="var(--good)" role="status">
                  {isSuccess && !form.isDirty() && doneMessage}
                </Text>
              )}
            </Group>
          )}
        </Stack>
      </Fieldset>
    </form>
  );
}

/** An error in a list's item goes to the field that holds the whole list as text. */
function placeErrors(error: unknown, values: object): Record<string, string> {
  const fields = fieldPaths(values);
  const placed = fieldErrorsOf(error).flatMap(({ path, message }) => {
    const field = fields.find((name) => `${path}.`.replace('[', '.').startsWith(`${name}.`));
    return field ? [[field, `${capitalize(message)}.`] as const] : [];
  });
  return Object.fromEntries(placed);
}

function fieldPaths(values: object): string[] {
  return Object.entries(values).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? fieldPaths(value).map((inner) => `${name}.${inner}`)
      : [name],
  );
}
