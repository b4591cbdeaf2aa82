import { Loader, Text } from '@mantine/core';
import { FileUp } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useState } from 'react';
import './drop-zone.css';

interface Props {
  /** The name of the file that is on its way. */
  sending?: string;
  onFiles: (files: File[]) => void;
}

/** A label around a real file input, so that the keyboard and screen readers work as usual. */
export function DropZone({ sending, onFiles }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const isBusy = sending !== undefined;

  function dragOver(event: DragEvent): void {
    event.preventDefault();
    setOver(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    if (!isBusy) onFiles([...event.dataTransfer.files]);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    if (!isBusy) onFiles([...(target.files ?? [])]);
    // Or else the same file, once corrected, could not be chosen again.
    target.value = '';
  }

  return (
    <label
      className="drop-zone"
      data-over={isOver || undefined}
      aria-busy={isBusy}
      onDragOver={dragOver}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <input type="file" aria-label="CSV file" onChange={choose} />
      {isBusy ? <Loader size={24} /> : <FileUp size={24} aria-hidden />}
      <Text span size="md" fw={500} className="wraps" role="status">
        {isBusy ? `Reading ${sending}…` : 'Drop a CSV file here, or choose one'}
      </Text>
      <Text span c="dimmed">
        Up to 500 MB. Nothing is imported until you have checked it.
      </Text>
    </label>
  );
}
