import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { fieldErrorsOf, messageOf } from '../../api/api-error';
import { api, bodyOf } from '../../api/client';
import { TYPING_PAUSE_MS } from '../../shared/typing';
import type { Problems } from './problems';
import { isUnfinished, type Logic } from './to-request';

export interface Preview {
  /** The rule in words, or why there are none. */
  text: string;
  isSentence: boolean;
  isBusy: boolean;
  problems: Problems;
}

/** The server's reading of the rule, so that the words are those of what would be saved. */
export function usePreview({ conditions, velocityCheck }: Logic): Preview {
  const logic = { conditions, ...(velocityCheck && { velocityCheck }) };
  const isReady = !isUnfinished(logic) && (conditions.length > 0 || velocityCheck !== undefined);
  const current = isReady ? JSON.stringify(logic) : undefined;
  const [asked] = useDebouncedValue(current, TYPING_PAUSE_MS);
  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ['rule-preview', asked],
    queryFn: () =>
      bodyOf(api.POST('/api/v1/rules/preview', { body: JSON.parse(asked ?? '') as Logic })),
    enabled: asked !== undefined,
    placeholderData: keepPreviousData,
    // The key may hold a BVN.
    gcTime: 0,
  });

  const note = { isSentence: false, isBusy: false, problems: [] };
  if (!isReady) return { ...note, text: 'Fill in the conditions to read the rule in words.' };
  const isBusy = asked !== current || isPending || isPlaceholderData;
  if (error && !isBusy) {
    const problems = fieldErrorsOf(error);
    const text =
      problems.length > 0 ? 'Correct what is marked to read the rule in words.' : messageOf(error);
    return { ...note, text, problems };
  }
  if (!data) return { ...note, isBusy, text: 'Reading the rule…' };
  return { ...note, isSentence: true, isBusy, text: data.data.sentence };
}
