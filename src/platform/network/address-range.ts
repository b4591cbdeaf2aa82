import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type AddressRange = [network: ipaddr.IPv4 | ipaddr.IPv6, prefixLength: number];

/** Reads `203.0.113.7`, `203.0.113.0/24` or their IPv6 forms. Octal and short forms are refused. */
export function parseAddressRange(text: string): AddressRange | undefined {
  const [address = '', prefix] = text.split('/');
  const version = isIP(address);
  if (version === 0) return undefined;
  const range = prefix === undefined ? `${address}/${version === 4 ? 32 : 128}` : text;
  return ipaddr.isValidCIDR(range) ? ipaddr.parseCIDR(range) : undefined;
}
