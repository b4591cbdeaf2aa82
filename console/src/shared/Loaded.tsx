import { Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { Notice } from './Notice';

interface Props<Data> {
  query: UseQueryResult<Data, unknown>;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a read. A failed refresh leaves what was there, forms too. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  return (
    <>
      {query.isPending && (
        <Stack gap="xs" role="status" aria-label="Loading" aria-busy>
          <Skeleton h={24} />
          <Skeleton h={24} />
          <Skeleton h={24} w="60%" />
        </Stack>
      )}
      {query.isError && (
        <Stack gap="xs" align="start">
          <Notice tone="bad">{messageOf(query.error)}</Notice>
          <Button variant="default" size="xs" onClick={() => void query.refetch()}>
            Try again
          </Button>
        </Stack>
      )}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
