import type { ReactNode } from 'react';
import { logOut, switchOrganization } from '../api/login-state';
import { useMe } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { CardPage } from '../shared/CardPage';
import { MfaSetup } from './MfaSetup';

export function RequiredMfaPage(): ReactNode {
  const { organization, organizations } = useMe();
  const others = organizations.filter(({ id }) => id !== organization.id);
  const footer = (
    <>
      {others.map(({ id, name }) => (
        <ActionButton key={id} label={`Switch to ${name}`} action={() => switchOrganization(id)} />
      ))}
      <ActionButton label="Log out" action={logOut} />
    </>
  );
  return (
    <CardPage
      title="MFA is required"
      description={`${organization.name} asks every member for a code from an authenticator app.`}
      width={640}
      footer={footer}
    >
      <MfaSetup />
    </CardPage>
  );
}
