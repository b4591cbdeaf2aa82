import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import './notifications.css';
import { useUnreadCount } from './unread-count';

const MAX_SHOWN = 99;

export function InboxLink({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const unread = useUnreadCount();
  return (
    <NavLink
      to="/notifications"
      className="nav-link inbox-link"
      title="Notifications"
      aria-label={unread > 0 ? `Notifications, ${unread} unread` : 'Notifications'}
      onClick={onNavigate}
    >
      <Inbox size={17} aria-hidden />
      {unread > 0 && (
        <span className="unread-count">{unread > MAX_SHOWN ? `${MAX_SHOWN}+` : unread}</span>
      )}
    </NavLink>
  );
}
