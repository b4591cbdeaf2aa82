import type { Registration } from '../providers/provider.js';

/** `RC 1234567`, `bn-12345`, or a bare number, which is a company's. */
export function parseRegistration(text: string): Registration {
  const compact = text.toUpperCase().replace(/[\s.:/-]/g, '');
  const [, kind = 'RC', number = compact] = /^(RC|BN|IT|LLP|LP)(.+)$/.exec(compact) ?? [];
  return { kind: kind as Registration['kind'], number };
}

export function registrationKey({ kind, number }: Registration): string {
  return `${kind}${number.replace(/^0+(?=.)/, '')}`;
}
