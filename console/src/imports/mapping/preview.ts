import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { fieldErrorsOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { TYPING_PAUSE_MS } from '../../shared/typing';
import type { Upload } from '../upload/upload';
import { type ReadRequest, requestFor, type Settings } from './settings';

/** `path` is the setting that answers it. */
export interface Question {
  path: string;
  message: string;
}

/** It has no rows while it has questions. */
export type Preview = Schemas['Preview'] & { questions: Question[] };

export function usePreview(
  upload: Upload,
  settings: Settings,
): { query: UseQueryResult<Preview>; isCurrent: boolean } {
  const request = useMemo(() => requestFor(upload, settings), [upload, settings]);
  const [settled] = useDebouncedValue(request, TYPING_PAUSE_MS);
  const query = useQuery({
    queryKey: ['import preview', settled],
    queryFn: ({ signal }) => readPreview(settled, signal),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 0,
  });
  return { query, isCurrent: settled === request && !query.isFetching };
}

async function readPreview(body: ReadRequest, signal: AbortSignal): Promise<Preview> {
  try {
    const { data } = await bodyOf(
      api.POST('/api/v1/transactions/imports/preview', { body, signal }),
    );
    return { ...data, questions: [] };
  } catch (error) {
    const questions = fieldErrorsOf(error).filter(({ path }) => path !== 'file');
    if (questions.length === 0) throw error;
    return { rows: [], notes: [], questions };
  }
}
