import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type AddressRange = [network: ipaddr.IPv4 | ipaddr.IPv6, prefixLength: number];

/** Reads `203.0.113.7`, `203.0.113.0/24` or their IPv6 forms. Octal and short forms are refused. */
export function parseAddressRange(text: string): AddressRange | undefined {
  const [address = '', prefix] = text.split('/');
  const version = isIP(address);
  if (version === 0) return undefined;
  const range = prefix === undefined ? `${address}/${version === 4 ? 32 : 128}` : text;
  return ipaddr.isValidCIDR(range) ? unmapped(ipaddr.parseCIDR(range)) : undefined;
}

/** Addresses are compared as IPv4 when they are IPv4 written as IPv6, so ranges must be too. */
function unmapped([network, prefixLength]: AddressRange): AddressRange {
  const isMapped = network instanceof ipaddr.IPv6 && network.isIPv4MappedAddress();
  return isMapped && prefixLength >= 96
    ? [network.toIPv4Address(), prefixLength - 96]
    : [network, prefixLength];
}

/** An IPv4 address written as IPv6 (`::ffff:203.0.113.7`) is read as the IPv4 one. */
export function parseAddress(text: string | undefined): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  return text !== undefined && isIP(text) !== 0 && ipaddr.isValid(text)
    ? ipaddr.process(text)
    : undefined;
}

export function isInRanges(text: string | undefined, ranges: AddressRange[]): boolean {
  const address = parseAddress(text);
  return ranges.some((range) => address?.kind() === range[0].kind() && address.match(range));
}

/** One subscriber has a whole IPv6 /64, so that is what limits are counted on. */
export function networkOf(text: string | undefined): string {
  const address = parseAddress(text);
  if (address instanceof ipaddr.IPv6) return address.parts.slice(0, 4).join(':');
  return address?.toString() ?? 'unknown';
}
