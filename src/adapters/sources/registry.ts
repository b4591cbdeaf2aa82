import type { Adapter } from '../mapping/adapter.js';
import { flutterwave } from './flutterwave.js';
import { iso20022 } from './iso20022.js';
import { iso8583 } from './iso8583.js';
import { monnify } from './monnify.js';
import { mpesa } from './mpesa.js';
import { nip } from './nip.js';
import { paystack } from './paystack.js';

export const ADAPTERS: Adapter[] = [paystack, flutterwave, monnify, nip, mpesa, iso20022, iso8583];

export function findAdapter(name: string): Adapter | undefined {
  const wanted = name.toLowerCase();
  return ADAPTERS.find(({ key, aliases }) => key === wanted || aliases.includes(wanted));
}
