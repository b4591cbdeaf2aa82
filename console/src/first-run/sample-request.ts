export function sampleRequest(key: string | undefined, currency: string): string {
  const now = new Date();
  const id = `first-${now.getTime().toString(36)}`;
  return `curl ${location.origin}/api/v1/transactions \\
  -H "x-api-key: ${key ?? '$MAIGADI_KEY'}" \\
  -H 'idempotency-key: ${id}' -H 'content-type: application/json' -d '{
  "id": "${id}", "amount": 7500000, "currency": "${currency}", "channel": "MOBILE",
  "timestamp": "${now.toISOString()}",
  "sender": {"name": "Amina Bello", "accountNumber": "0123456789", "bankCode": "058"},
  "receiver": {"name": "Chinedu Eze", "accountNumber": "9876543210", "bankCode": "044"},
  "behavior": {"newDeviceDetected": true}
}'`;
}
