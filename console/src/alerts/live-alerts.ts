import { useEffect, useState } from 'react';
import { queryClient } from '../api/client';

const PAUSE_MS = 1000;
const RECONNECT_MS = 10_000;

/** Reads a path again when alerts change, and says whether the stream is connected. */
export function useLiveAlerts(path: string): boolean {
  const [isLive, setIsLive] = useState(false);
  const [connection, setConnection] = useState(0);
  useEffect(() => {
    const stream = new EventSource('/api/v1/alerts/streaming');
    const queryKey = ['get', path];
    let isStale = false;
    let reconnect: number | undefined;
    // However many events arrive, there is one read at a time, and none for a hidden tab.
    const refresh = setInterval(() => {
      if (!isStale || document.hidden || queryClient.isFetching({ queryKey }) > 0) return;
      isStale = false;
      void queryClient.invalidateQueries({ queryKey });
    }, PAUSE_MS);
    stream.onmessage = () => (isStale = true);
    stream.onopen = () => {
      isStale = true;
      setIsLive(true);
    };
    stream.onerror = () => {
      setIsLive(false);
      // The browser retries a lost connection by itself, but not one that got an error status.
      if (stream.readyState !== EventSource.CLOSED) return;
      reconnect = window.setTimeout(() => setConnection(connection + 1), RECONNECT_MS);
    };
    return () => {
      stream.close();
      clearInterval(refresh);
      clearTimeout(reconnect);
    };
  }, [path, connection]);
  return isLive;
}
