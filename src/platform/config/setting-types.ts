import { isIPv6 } from 'node:net';
import { applyDecorators } from '@nestjs/common';
import { Expose, Transform } from 'class-transformer';
import { ValidateBy } from 'class-validator';
import { parseAddressRange } from '../network/address-range.js';

const UNREADABLE = Symbol('unreadable');
const ON = ['on', 'true', 'yes', '1'];
const OFF = ['off', 'false', 'no', '0'];

/** Reads a variable with `parse`. The message never repeats the value, which may be a secret. */
function Setting(
  name: string,
  expected: string,
  parse: (text: string) => unknown,
): PropertyDecorator {
  return applyDecorators(
    Expose({ name }),
    Transform(({ value }) => parse(value as string) ?? UNREADABLE),
    ValidateBy(
      { name, validator: { validate: (value) => value !== UNREADABLE } },
      { message: `${name} must be ${expected}.` },
    ),
  );
}

export function Text(name: string): PropertyDecorator {
  return Setting(name, 'text', (text) => text);
}

export function Secret(name: string, { minLength }: { minLength: number }): PropertyDecorator {
  const expected = `at least ${minLength} random characters (try: openssl rand -base64 32)`;
  return Setting(name, expected, (text) => (text.length >= minLength ? text : undefined));
}

export function Count(name: string, range: { min: number; max: number }): PropertyDecorator {
  return Setting(name, `a whole number from ${range.min} to ${range.max}`, (text) => {
    const count = /^\d+$/.test(text) ? Number(text) : NaN;
    return count >= range.min && count <= range.max ? count : undefined;
  });
}

export function OneOf(name: string, choices: readonly string[]): PropertyDecorator {
  return Setting(name, `one of ${choices.join(', ')}`, (text) =>
    choices.find((choice) => choice === text.toLowerCase()),
  );
}

export function Switch(name: string): PropertyDecorator {
  return Setting(name, 'on or off', parseSwitch);
}

export function Url(name: string, schemes: string[]): PropertyDecorator {
  const starts = schemes.map((scheme) => `${scheme}://`);
  return Setting(name, `a URL that starts with ${starts.join(' or ')}`, (text) => {
    // A Postgres URL for a Unix socket may name a user and no host, which `URL` refuses.
    const wellFormed = URL.canParse(text.replace('@/', '@host/'));
    return wellFormed && starts.some((start) => text.startsWith(start)) ? text : undefined;
  });
}

export function SocketUrl(name: string): PropertyDecorator {
  return Setting(name, 'tcp://host:port or unix:///path', (text) => {
    const wellFormed = /^(tcp:\/\/[^/@]+:\d+\/?|unix:\/\/\/.+)$/.test(text) && URL.canParse(text);
    return wellFormed ? text : undefined;
  });
}

export function Hosts(name: string): PropertyDecorator {
  return Setting(name, 'host names or addresses, separated by commas', (text) => {
    const hosts = text
      .split(',')
      .map((host) => host.trim())
      .filter(Boolean)
      .map(parseHost);
    return hosts.includes(undefined) ? undefined : hosts;
  });
}

export function Sources(name: string): PropertyDecorator {
  const expected = 'keys such as un, or key=URL with an http or https URL, separated by commas';
  return Setting(name, expected, (text) => {
    const sources = text.split(',').map((source) => {
      const [, key, url] = /^([a-z0-9][a-z0-9-]*)(?:=(https?:\/\/.+))?$/.exec(source.trim()) ?? [];
      return key && (url === undefined || URL.canParse(url)) ? { key, url } : undefined;
    });
    return sources.includes(undefined) ? undefined : sources;
  });
}

export function Proxies(name: string): PropertyDecorator {
  const expected = 'on, off, a number of proxies, or their addresses separated by commas';
  return Setting(name, expected, (text) => {
    if (/^\d{1,2}$/.test(text)) return Number(text);
    // "On" trusts one hop. Trusting all of them would let a caller choose its own address.
    const switched = parseSwitch(text);
    if (switched !== undefined) return switched ? 1 : 0;
    const ranges = text.split(',').map((range) => range.trim());
    return ranges.every((range) => range === 'loopback' || parseAddressRange(range))
      ? ranges
      : undefined;
  });
}

/** As a URL would spell it, in lower case and with IPv6 in brackets, and with any port it names. */
function parseHost(text: string): string | undefined {
  const authority = isIPv6(text) ? `[${text}]` : text;
  const url = URL.parse(`http://${authority}`);
  if (url?.pathname !== '/') return undefined;
  // A URL drops its scheme's usual port, so port 80 shows only under the other scheme.
  const port = url.port || new URL(`https://${authority}`).port;
  return port ? `${url.hostname}:${port}` : url.hostname;
}

function parseSwitch(text: string): boolean | undefined {
  if (ON.includes(text.toLowerCase())) return true;
  return OFF.includes(text.toLowerCase()) ? false : undefined;
}
