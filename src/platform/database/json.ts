import type { Prisma } from './generated/client.js';

/** For a JSON column. Prisma's types take no interface, and its client no `undefined` inside. */
export function toJson(value: object): Prisma.InputJsonObject {
  return JSON.parse(JSON.stringify(value)) as Prisma.InputJsonObject;
}
