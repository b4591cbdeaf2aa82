import { useState } from 'react';
import { queryClient } from '../api/client';
import { useLiveStream } from '../api/live-stream';
import { INBOX } from './notifications';

/** Follows the inbox, and reads it again when it changes. */
export function useUnreadCount(): number {
  const [count, setCount] = useState(0);
  useLiveStream(`${INBOX}/streaming`, {
    onMessage(data) {
      const event = JSON.parse(data) as { type: string; unreadCount?: number };
      if (event.unreadCount !== undefined) setCount(event.unreadCount);
      if (event.type === 'workspace.changed') return;
      void queryClient.invalidateQueries({ queryKey: ['get', INBOX] }, { cancelRefetch: false });
    },
  });
  return count;
}
