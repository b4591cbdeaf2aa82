import { localTime } from '../platform/time/instants.js';

export function paymentsInWords(count: number): string {
  return count === 1 ? '1 payment' : `${count} payments`;
}

export function timeInWords(time: Date, zone: string): string {
  return localTime(time.getTime(), zone).toFormat('yyyy-MM-dd HH:mm');
}
