import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { Form } from '../../shared/Form';
import { RequiredInput } from '../../shared/inputs';
import { parseMinor } from '../../shared/minor-units';

export function FundingForm({ wallet }: { wallet: Schemas['Wallet'] }): ReactNode {
  const inUse = [wallet, ...wallet.accounts, ...wallet.prices].map(({ currency }) => currency);
  const form = useForm({
    initialValues: { amount: '', currency: wallet.currency, reference: '' },
    validate: {
      amount: (amount, { currency }) =>
        parseMinor(amount, currency) ? null : `Give an amount of ${currency} above zero.`,
    },
  });

  async function request({ amount, currency, reference }: typeof form.values): Promise<void> {
    const body = {
      amountMinor: parseMinor(amount, currency) ?? 0,
      currency,
      reference: reference.trim() || undefined,
    };
    await change(api.POST('/api/v1/identity/wallet/funding-intents', { body }));
    form.setValues({ amount: '', reference: '' });
  }

  return (
    <Form form={form} onSubmit={request} submitLabel="Add funding intent">
      <SimpleGrid cols={{ sm: 3 }}>
        <RequiredInput label="Amount" inputMode="decimal" {...form.getInputProps('amount')} />
        <NativeSelect
          label="Currency"
          data={[...new Set(inUse)]}
          {...form.getInputProps('currency')}
        />
        <TextInput label="Payment reference" {...form.getInputProps('reference')} />
      </SimpleGrid>
    </Form>
  );
}
