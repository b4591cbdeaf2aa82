import { useEffect, useRef } from 'react';
import { queryClient } from '../api/client';
import { useLiveStream } from '../api/live-stream';

const PAUSE_MS = 1000;

/** Reads a path again when alerts change, and says whether the stream is connected. */
export function useLiveAlerts(path: string): boolean {
  const isStale = useRef(false);
  useEffect(() => {
    const queryKey = ['get', path];
    // However many events arrive, there is one read at a time, and none for a hidden tab.
    const refresh = setInterval(() => {
      if (!isStale.current || document.hidden || queryClient.isFetching({ queryKey }) > 0) return;
      isStale.current = false;
      void queryClient.invalidateQueries({ queryKey });
    }, PAUSE_MS);
    return () => clearInterval(refresh);
  }, [path]);

  function markStale(): void {
    isStale.current = true;
  }

  return useLiveStream('/api/v1/alerts/streaming', { onMessage: markStale, onOpen: markStale });
}
