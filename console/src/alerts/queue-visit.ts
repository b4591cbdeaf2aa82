import { createContext } from 'react';
import { useLocation } from 'react-router';

/** The queue as it stood when an alert was opened from it, so closing one moves no other. */
export interface QueueVisit {
  /** The queue's filters and page. */
  search: string;
  ids: string[];
}

/** Given by the queue to its links, which carry it in their state. */
export const QueueVisitContext = createContext<QueueVisit | undefined>(undefined);

export function useQueueVisit(): QueueVisit | undefined {
  return (useLocation().state as { visit?: QueueVisit } | null)?.visit;
}
