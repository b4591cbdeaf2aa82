import type { Prisma } from '../platform/database/generated/client.js';

export const WITH_ATTEMPTS = { attempts: { orderBy: { number: 'desc' }, take: 50 } } as const;

export const NEWEST_FIRST = [{ createdAt: 'desc' } as const, { id: 'asc' } as const];

export type LoggedDelivery = Prisma.WebhookDeliveryGetPayload<{ include: typeof WITH_ATTEMPTS }>;
