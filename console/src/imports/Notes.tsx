import { List } from '@mantine/core';
import type { ReactNode } from 'react';

/** What the server assumed in reading a file. */
export function Notes({ notes }: { notes: string[] }): ReactNode {
  return (
    notes.length > 0 && (
      <List
        size="sm"
        c="dimmed"
        listStyleType="disc"
        className="wraps"
        aria-label="How the file is read"
      >
        {notes.map((note, index) => (
          <List.Item key={index}>{note}</List.Item>
        ))}
      </List>
    )
  );
}
