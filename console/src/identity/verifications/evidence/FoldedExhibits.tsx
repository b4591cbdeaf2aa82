import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DocumentReading } from './DocumentReading';
import { ExhibitCard } from './ExhibitCard';
import type { Exhibit } from './exhibits';

interface Props {
  title: string;
  exhibits: Exhibit[];
  showsFiles: boolean;
}

/** Its images are not fetched until it is unfolded, and folding it again keeps them. */
export function FoldedExhibits({ title, exhibits, showsFiles }: Props): ReactNode {
  const [wasUnfolded, setWasUnfolded] = useState(false);
  if (exhibits.length === 0) return null;
  return (
    <details className="fold" onToggle={() => setWasUnfolded(true)}>
      <summary>
        {title} ({exhibits.length})
      </summary>
      {exhibits.map((exhibit) => (
        <Stack key={exhibit.id} className="thread" gap="xs" mt="sm">
          <ExhibitCard exhibit={exhibit} showsFile={showsFiles && wasUnfolded} />
          <DocumentReading exhibit={exhibit} />
        </Stack>
      ))}
    </details>
  );
}
