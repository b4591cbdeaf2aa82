import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Entries, EntriesContext, useEntries } from '../entry/entries';
import { Fields, under } from '../entry/Fields';
import { DIRECTOR_FIELDS } from './party-fields';

type Director = Schemas['Director'];

const PATH = 'company.directors';

/** The server replaces a list whole, so an edit to one director is an edit to the list. */
export function Directors(): ReactNode {
  const entries = useEntries();
  const directors = (entries.get(PATH) ?? []) as Director[];
  const replace = (next: Director[]): void => entries.set(PATH, next);

  function entriesOf(director: Director, index: number): Entries {
    const keyOf = (path: string): keyof Director => path.split('.').pop() as keyof Director;
    return {
      ...entries,
      get: (path) => director[keyOf(path)],
      set: (path, value) => replace(directors.with(index, { ...director, [keyOf(path)]: value })),
    };
  }

  return (
    <>
      {directors.map((director, index) => (
        <Stack key={index} gap="xs" className="thread">
          <EntriesContext value={entriesOf(director, index)}>
            <Fields
              title={`Director ${index + 1}`}
              of={under(`${PATH}.${index}`, DIRECTOR_FIELDS)}
            />
          </EntriesContext>
          <div>
            <Button
              variant="default"
              size="xs"
              onClick={() => replace(directors.toSpliced(index, 1))}
            >
              Remove director {index + 1}
            </Button>
          </div>
        </Stack>
      ))}
      <div>
        <Button
          variant="default"
          size="xs"
          data-field={PATH}
          onClick={() => replace([...directors, {}])}
        >
          Add a director
        </Button>
      </div>
    </>
  );
}
