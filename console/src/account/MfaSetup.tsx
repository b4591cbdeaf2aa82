import { Group, Stack, Text, Title } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { api, bodyOf, change, type Schemas } from '../api/client';
import { ActionButton } from '../shared/ActionButton';
import { CopyBlock } from '../shared/CopyBlock';
import { Form } from '../shared/Form';
import { CodeInput } from '../shared/inputs';
import { QrCode } from './QrCode';

export function MfaSetup(): ReactNode {
  const [setup, setSetup] = useState<Schemas['MfaSetupResponse']>();
  const form = useForm({ initialValues: { code: '' } });
  if (!setup)
    return (
      <ActionButton
        label="Set up MFA"
        action={() => bodyOf(api.POST('/api/v1/auth/mfa/setup')).then(setSetup)}
      />
    );
  return (
    <Stack gap="sm">
      <Title order={3}>1. Scan this with an authenticator app</Title>
      <Group>
        <QrCode text={setup.otpauthUrl} label="QR code for your authenticator app" />
        <Stack gap="xs" flex="1 1 14rem">
          <Text c="dimmed">Or type this key into it.</Text>
          <CopyBlock label="Setup key" text={setup.secret} />
        </Stack>
      </Group>
      <Title order={3}>2. Keep these backup codes</Title>
      <Text c="dimmed">Each works once, in place of the app. They are not shown again.</Text>
      <CopyBlock label="Backup codes" text={setup.backupCodes.join('\n')} />
      <Title order={3}>3. Enter the code that the app shows</Title>
      <Form
        form={form}
        submitLabel="Turn on MFA"
        onSubmit={(body) => change(api.POST('/api/v1/auth/mfa/verify-setup', { body }))}
      >
        <CodeInput maw={240} inputMode="numeric" {...form.getInputProps('code')} />
      </Form>
    </Stack>
  );
}
