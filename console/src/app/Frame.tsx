import { AppShell, Burger, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { DeadlineBanner } from '../filings/deadlines/DeadlineBanner';
import { InboxLink } from '../notifications/InboxLink';
import { ListsBanner } from '../screening/lists/ListsBanner';
import { Navigation } from './Navigation';
import { OrganizationMenu, UserMenu } from './menus';

export function Frame(): ReactNode {
  const [isMenuOpen, menu] = useDisclosure();
  return (
    <AppShell
      padding={{ base: 'md', sm: 'lg' }}
      header={{ height: { base: 48, sm: 0 } }}
      navbar={{ width: 216, breakpoint: 'sm', collapsed: { mobile: !isMenuOpen } }}
    >
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <AppShell.Header hiddenFrom="sm">
        <Group h="100%" px="md">
          <Burger size="sm" opened={isMenuOpen} onClick={menu.toggle} aria-label="Menu" />
          <Text fw={600}>Maigadi</Text>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" bg="var(--surface)">
        <Group gap={2} wrap="nowrap">
          <Stack gap={0} flex={1} miw={0}>
            <OrganizationMenu />
          </Stack>
          <InboxLink onNavigate={menu.close} />
        </Group>
        <AppShell.Section grow style={{ overflowY: 'auto' }}>
          <Navigation onNavigate={menu.close} />
        </AppShell.Section>
        <UserMenu onNavigate={menu.close} />
      </AppShell.Navbar>
      <AppShell.Main id="content" tabIndex={-1}>
        <ListsBanner />
        <DeadlineBanner />
        <Outlet />
      </AppShell.Main>
      <ScrollRestoration getKey={({ pathname }) => pathname} />
    </AppShell>
  );
}
