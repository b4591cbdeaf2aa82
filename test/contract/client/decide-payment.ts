// A tenant's program. client.spec.ts compiles it beside the types that it generates.
import createClient from 'openapi-fetch';
import type { components, paths } from './schema.js';

type Payment = components['schemas']['TransactionRequest'];
type Decision = 'ALLOW' | 'CHALLENGE' | 'REVIEW' | 'BLOCK';

const payment: Payment = {
  id: 'from-a-generated-client',
  amount: 2500,
  currency: 'NGN',
  channel: 'USSD',
  timestamp: new Date().toISOString(),
  sender: { name: 'Amina Bello', accountNumber: '0123456789' },
  receiver: { name: 'Tunde Sample', accountNumber: '9876543210' },
};

// @ts-expect-error If the types let anything through, this line would not compile.
export const unknownChannel: Payment = { ...payment, channel: 'PIGEON' };

export async function decide(baseUrl: string, apiKey: string): Promise<Decision> {
  const client = createClient<paths>({ baseUrl, headers: { 'x-api-key': apiKey } });
  const { data, error } = await client.POST('/api/v1/transactions', {
    params: { header: { 'idempotency-key': payment.id } },
    body: payment,
  });
  if (error) throw new Error(error.detail);
  return data.decision;
}
