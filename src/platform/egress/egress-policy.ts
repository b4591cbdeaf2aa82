import { parseAddress } from '../network/address-range.js';

/** Whether an address is on the public internet: not private, loopback, link-local or reserved. */
export function isPublicAddress(text: string): boolean {
  const address = parseAddress(text);
  if (address?.range() !== 'unicast') return false;
  // Of IPv6, only 2000::/3 is public. That also rules out every form that wraps an IPv4 address.
  return !text.includes(':') || /^[23][0-9a-f]{3}:/i.test(text);
}

export function isAllowedHost(url: URL, allowedHosts: readonly string[]): boolean {
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  return allowedHosts.includes(url.hostname) || allowedHosts.includes(`${url.hostname}:${port}`);
}

/** What can be told against a tenant's URL without resolving its name. */
export function egressProblem(text: string, allowedHosts: readonly string[]): string | undefined {
  const url = URL.parse(text);
  if (!url || !['http:', 'https:'].includes(url.protocol)) return 'must be an https:// URL';
  if (url.username || url.password) return 'must not contain a user name or password';
  if (isAllowedHost(url, allowedHosts)) return undefined;

  const unlessAllowed = 'unless the operator lists its host in EGRESS_ALLOW_HOSTS';
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
  const isPrivate = parseAddress(host) ? !isPublicAddress(host) : /(^|\.)localhost$/.test(host);
  if (isPrivate) return `must be a public address, ${unlessAllowed}`;
  return url.protocol === 'https:' ? undefined : `must use https, ${unlessAllowed}`;
}
