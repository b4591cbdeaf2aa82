import { Button, Modal } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Comparison } from './Comparison';
import type { Match } from './match';

export function CompareButton({ match }: { match: Match }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        size="xs"
        aria-label={`Compare with ${match.listedValue}`}
        onClick={() => setIsOpen(true)}
      >
        Compare
      </Button>
      <Modal
        opened={isOpen}
        onClose={() => setIsOpen(false)}
        size={960}
        title={<b>Compare with the list entry</b>}
      >
        <Comparison match={match} />
      </Modal>
    </>
  );
}
