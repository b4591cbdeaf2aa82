import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, bodyOf, type Schemas, useRead } from '../api/client';
import { useEnter } from '../api/login-state';
import { CardPage } from '../shared/CardPage';
import { Form } from '../shared/Form';
import { CurrentPasswordInput, EmailInput, NameInputs, NewPasswordInput } from '../shared/inputs';
import { useLinkToken } from '../shared/link-token';
import { Loaded } from '../shared/Loaded';
import { inWords, withoutBlanks } from '../shared/words';
import { LOGIN_LINK } from './links';
import { MfaStep } from './MfaStep';

export function AcceptInvitationPage(): ReactNode {
  const token = useLinkToken();
  const query = useRead(
    'get',
    '/api/v1/auth/invitations/{token}',
    { params: { path: { token } } },
    { staleTime: Infinity },
  );
  const [challengeToken, setChallengeToken] = useState<string>();
  if (challengeToken) return <MfaStep challengeToken={challengeToken} />;
  return (
    <CardPage
      title={query.data ? `Join ${query.data.organization.name}` : 'Invitation'}
      description={query.data && `Your role will be ${inWords(query.data.role)}.`}
      footer={LOGIN_LINK}
    >
      <Loaded query={query}>
        {(invitation) => (
          <AcceptForm token={token} invitation={invitation} onChallenge={setChallengeToken} />
        )}
      </Loaded>
    </CardPage>
  );
}

interface Props {
  token: string;
  invitation: Schemas['InvitationResponse'];
  onChallenge: (challengeToken?: string) => void;
}

function AcceptForm({ token, invitation, onChallenge }: Props): ReactNode {
  const enter = useEnter();
  const form = useForm({
    initialValues: {
      firstName: invitation.firstName ?? '',
      lastName: invitation.lastName ?? '',
      password: '',
    },
  });

  async function accept({ password, ...names }: typeof form.values): Promise<void> {
    const body = { token, password, ...withoutBlanks(names) };
    const answer = await bodyOf(api.POST('/api/v1/auth/invitations/accept', { body }));
    if (answer.requiresMfa) onChallenge(answer.challengeToken);
    else await enter();
  }

  return (
    <Form form={form} onSubmit={accept} submitLabel="Accept invitation" wide>
      <EmailInput readOnly variant="filled" value={invitation.email} />
      {invitation.passwordRequired ? (
        <>
          <NameInputs inputProps={form.getInputProps} />
          <NewPasswordInput {...form.getInputProps('password')} />
        </>
      ) : (
        <CurrentPasswordInput
          label="Current password"
          description="You already have an account. Enter its password to join."
          {...form.getInputProps('password')}
        />
      )}
    </Form>
  );
}
