import { useForm, type UseFormInput, type UseFormReturnType } from '@mantine/form';
import { useEffect, useRef } from 'react';

/**
 * A form that follows what is saved until it is edited. A page opens with what was read earlier,
 * and saving those values would undo whatever a colleague has changed since.
 */
export function useSavedForm<Values extends object>(
  saved: Values,
  options: Pick<UseFormInput<Values>, 'validate'> = {},
): UseFormReturnType<Values> {
  const form = useForm<Values>({ ...options, initialValues: saved });
  const savedText = JSON.stringify(saved);
  const lastSavedText = useRef(savedText);
  useEffect(() => {
    if (savedText === lastSavedText.current) return;
    lastSavedText.current = savedText;
    if (form.isDirty()) return;
    form.setValues(saved);
    form.resetDirty(saved);
  });
  return form;
}
