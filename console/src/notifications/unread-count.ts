import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { queryClient } from '../api/client';
import { useMe } from '../api/me';
import { INBOX } from './notifications';

const RECONNECT_MS = 10_000;

/** Follows the inbox, and reads it again when it changes. */
export function useUnreadCount(): number {
  const [count, setCount] = useState(0);
  const [connection, setConnection] = useState(0);
  const organizationId = useMe().organization.id;
  // A browser allows six connections to a host, so tabs in the background must not keep one each.
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!isVisible) return;
    const stream = new EventSource(`${INBOX}/streaming`);
    let reconnect: number | undefined;
    stream.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as { type: string; unreadCount?: number };
      if (event.unreadCount !== undefined) setCount(event.unreadCount);
      if (event.type === 'workspace.changed') return;
      void queryClient.invalidateQueries({ queryKey: ['get', INBOX] }, { cancelRefetch: false });
    };
    stream.onerror = () => {
      stream.close();
      reconnect = window.setTimeout(() => setConnection(connection + 1), RECONNECT_MS);
    };
    return () => {
      stream.close();
      clearTimeout(reconnect);
    };
  }, [isVisible, organizationId, connection]);
  return count;
}
