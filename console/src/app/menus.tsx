import { Menu, Text, UnstyledButton, useMantineColorScheme } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Check, ChevronsUpDown, CircleUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messageOf } from '../api/api-error';
import { logOut, switchOrganization } from '../api/login-state';
import { useMe } from '../api/me';
import { Notice } from '../shared/Notice';
import { inWords, nameOf } from '../shared/words';

const THEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['auto', 'System'],
] as const;
const CHOSEN = <Check size={14} role="img" aria-label="Chosen" />;

export function OrganizationMenu(): ReactNode {
  const { organization, organizations } = useMe();
  const { mutate, error } = useMutation({ mutationFn: switchOrganization });
  return (
    <SidebarMenu
      icon={<img src="/logo.svg" alt="" width={24} height={24} />}
      title={organization.name}
      note={inWords(organization.role)}
      error={error}
    >
      <Menu.Label>Switch organization</Menu.Label>
      {organizations.map(({ id, name }) => (
        <Menu.Item
          key={id}
          className="wraps"
          rightSection={id === organization.id && CHOSEN}
          onClick={() => id !== organization.id && mutate(id)}
        >
          {name}
        </Menu.Item>
      ))}
    </SidebarMenu>
  );
}

export function UserMenu({ onNavigate }: { onNavigate: () => void }): ReactNode {
  const { user } = useMe();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const { mutate, error } = useMutation({ mutationFn: logOut });
  return (
    <SidebarMenu
      icon={<CircleUser size={20} aria-hidden />}
      title={nameOf(user)}
      note={user.email}
      error={error}
    >
      <Menu.Item component={Link} to="/account" onClick={onNavigate}>
        Your account
      </Menu.Item>
      <Menu.Item component="a" href="/docs" target="_blank">
        API explorer
      </Menu.Item>
      <Menu.Divider />
      <Menu.Label>Theme</Menu.Label>
      {THEMES.map(([scheme, label]) => (
        <Menu.Item
          key={scheme}
          rightSection={scheme === colorScheme && CHOSEN}
          onClick={() => setColorScheme(scheme)}
        >
          {label}
        </Menu.Item>
      ))}
      <Menu.Divider />
      <Menu.Item onClick={() => mutate()}>Log out</Menu.Item>
    </SidebarMenu>
  );
}

interface Props {
  icon: ReactNode;
  title: string;
  note: string;
  error: Error | null;
  children: ReactNode;
}

function SidebarMenu({ icon, title, note, error, children }: Props): ReactNode {
  return (
    <>
      <Menu width="target" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <UnstyledButton className="nav-link">
            {icon}
            <span style={{ flex: 1, minWidth: 0 }}>
              <Text span display="block" truncate fw={600} c="var(--mantine-color-text)">
                {title}
              </Text>
              <Text span display="block" truncate size="xs" fw={400}>
                {note}
              </Text>
            </span>
            <ChevronsUpDown size={14} aria-hidden />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown>{children}</Menu.Dropdown>
      </Menu>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
    </>
  );
}
