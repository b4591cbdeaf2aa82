import { randomUUID } from 'node:crypto';

const TIME_DIGITS = 12;
const AFTER_VERSION = 'xxxxxxxx-xxxx-4'.length;

/**
 * A version 7 UUID, which begins with the time. New ones meet at one end of their index, where
 * random ones would each dirty a page of their own once the table is large.
 */
export function orderedUuid(time: Date): string {
  const hex = time.getTime().toString(16).padStart(TIME_DIGITS, '0');
  return `${hex.slice(0, 8)}-${hex.slice(8)}-7${randomUUID().slice(AFTER_VERSION)}`;
}
