import { Stack, Text } from '@mantine/core';
import {
  ArrowLeftRight,
  Bell,
  ChartColumn,
  ClipboardCheck,
  FileUp,
  FolderOpen,
  Gauge,
  KeyRound,
  Landmark,
  Library,
  ListChecks,
  ListX,
  type LucideIcon,
  Plug,
  Rocket,
  Scale,
  ScrollText,
  Search,
  Send,
  Settings,
  ShieldCheck,
  UserCheck,
  Users,
  Wallet,
  Webhook,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { mayCall, type Route, useMe } from '../api/me';

interface Destination {
  to: string;
  label: string;
  Icon: LucideIcon;
  /** Hides the link from the roles that may not call this. */
  needs?: Route;
}

const GROUPS: Record<string, Destination[]> = {
  Monitoring: [
    { to: '/', label: 'Overview', Icon: ChartColumn },
    { to: '/transactions', label: 'Transactions', Icon: ArrowLeftRight },
    { to: '/alerts', label: 'Alerts', Icon: Bell },
    { to: '/cases', label: 'Cases', Icon: FolderOpen },
    { to: '/filings', label: 'Filings', Icon: Landmark, needs: 'GET /api/v1/regulatory-filings' },
    { to: '/imports', label: 'Imports', Icon: FileUp, needs: 'GET /api/v1/transactions/imports' },
    { to: '/rules', label: 'Rules', Icon: Scale },
    { to: '/catalog', label: 'Catalog', Icon: ShieldCheck },
    { to: '/thresholds', label: 'Thresholds', Icon: Gauge },
  ],
  Identity: [
    { to: '/identity/verifications', label: 'Verifications', Icon: UserCheck },
    { to: '/identity/review', label: 'Review queue', Icon: ClipboardCheck },
    { to: '/identity/providers', label: 'Providers', Icon: Plug },
    { to: '/identity/wallet', label: 'Wallet', Icon: Wallet },
    { to: '/identity/endpoints', label: 'Endpoints', Icon: Webhook },
  ],
  Screening: [
    { to: '/screening/search', label: 'Search', Icon: Search },
    { to: '/screening/lists', label: 'Lists', Icon: Library },
    { to: '/screening/own-list', label: 'Own list', Icon: ListX },
    { to: '/screening/cleared-hits', label: 'Cleared hits', Icon: ListChecks },
  ],
  Organization: [
    { to: '/members', label: 'Members', Icon: Users },
    { to: '/keys', label: 'Keys', Icon: KeyRound },
    { to: '/deliveries', label: 'Deliveries', Icon: Send },
    { to: '/settings', label: 'Settings', Icon: Settings },
    { to: '/audit-log', label: 'Audit log', Icon: ScrollText },
    { to: '/get-started', label: 'Get started', Icon: Rocket },
  ],
};

export function Navigation({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const me = useMe();
  const isOffered = ({ needs }: Destination): boolean => !needs || mayCall(me, needs);
  return Object.entries(GROUPS).map(([group, links]) => (
    <Stack key={group} gap={0} mt="xs">
      <Text size="xs" c="dimmed" px={10} pb={2}>
        {group}
      </Text>
      {links.filter(isOffered).map(({ to, label, Icon }) => (
        <NavLink key={to} to={to} className="nav-link" onClick={onNavigate}>
          <Icon size={15} aria-hidden />
          {label}
        </NavLink>
      ))}
    </Stack>
  ));
}
