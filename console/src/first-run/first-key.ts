// In memory only: the browser's storage and history would keep the key after a logout.
const keys = new Map<string, string>();

export function holdFirstKey(organizationId: string, key: string): void {
  keys.set(organizationId, key);
}

export function firstKeyOf(organizationId: string): string | undefined {
  return keys.get(organizationId);
}

export function forgetFirstKey(organizationId: string): void {
  keys.delete(organizationId);
}
