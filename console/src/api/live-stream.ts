import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useState } from 'react';

const RECONNECT_MS = 10_000;

interface Listeners {
  onMessage: (data: string) => void;
  /** Whatever happened while there was no connection may have been missed. */
  onOpen?: () => void;
}

/** Follows server-sent events while the tab is in view, and says whether it is connected. */
export function useLiveStream(path: string, listeners: Listeners): boolean {
  const [isLive, setIsLive] = useState(false);
  const [connection, setConnection] = useState(0);
  const onMessage = useEffectEvent(listeners.onMessage);
  const onOpen = useEffectEvent(() => listeners.onOpen?.());
  // A browser allows six connections to a host, so tabs in the background must not keep one each.
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!isVisible) return;
    const stream = new EventSource(path);
    let reconnect: number | undefined;
    stream.onmessage = ({ data }: MessageEvent<string>) => onMessage(data);
    stream.onopen = () => {
      setIsLive(true);
      onOpen();
    };
    stream.onerror = () => {
      // The browser would retry a lost connection by itself, but not one that got an error status.
      stream.close();
      setIsLive(false);
      reconnect = window.setTimeout(() => setConnection(connection + 1), RECONNECT_MS);
    };
    return () => {
      stream.close();
      clearTimeout(reconnect);
      setIsLive(false);
    };
  }, [path, isVisible, connection]);
  return isLive;
}
