import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { ExhibitCard } from './ExhibitCard';
import type { Exhibit } from './exhibits';

interface Props {
  exhibits: Exhibit[];
  showsFiles: boolean;
}

export function ExhibitGrid({ exhibits, showsFiles }: Props): ReactNode {
  if (exhibits.length === 0) return null;
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {exhibits.map((exhibit) => (
        <ExhibitCard key={exhibit.id} exhibit={exhibit} showsFile={showsFiles} />
      ))}
    </SimpleGrid>
  );
}
