import { Modal } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';

interface Props {
  provider: Schemas['ProviderResponse'];
  onClose: () => void;
}

export function ConnectDialog({ provider, onClose }: Props): ReactNode {
  const { name, title, connected, needsAppId, baseUrl, paths } = provider;
  const form = useForm({
    initialValues: { secretKey: '', appId: '', baseUrl, timeoutMs: String(provider.timeoutMs) },
  });

  async function connect(values: typeof form.values): Promise<void> {
    const body = {
      secretKey: values.secretKey.trim(),
      appId: values.appId.trim() || undefined,
      baseUrl: values.baseUrl,
      timeoutMs: Number(values.timeoutMs),
      // Paths that were set through the API would otherwise be lost.
      paths,
    };
    await change(
      api.PUT('/api/v1/identity/providers/{name}', { params: { path: { name } }, body }),
    );
    onClose();
  }

  const heading = connected ? `Replace the settings of ${title}` : `Connect ${title}`;
  return (
    <Modal opened onClose={onClose} title={<b>{heading}</b>}>
      <Form form={form} onSubmit={connect} onCancel={onClose}>
        <RequiredInput
          label="Secret key"
          description="Stored encrypted and never shown, so every change needs it again."
          type="password"
          autoComplete="new-password"
          data-autofocus
          {...form.getInputProps('secretKey')}
        />
        {needsAppId && (
          <RequiredInput label="App ID" autoComplete="off" {...form.getInputProps('appId')} />
        )}
        <RequiredInput label="Address" type="url" {...form.getInputProps('baseUrl')} />
        <RequiredInput
          label="Timeout, in milliseconds"
          type="number"
          {...form.getInputProps('timeoutMs')}
        />
      </Form>
    </Modal>
  );
}
