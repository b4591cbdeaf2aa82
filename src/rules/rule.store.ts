import type { PrismaTransaction } from '../platform/database/database.js';
import {
  Prisma,
  type RuleStatus,
  type RuleVersion,
} from '../platform/database/generated/client.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { Condition, RuleDefinition, VelocityCheck } from './engine/custom/rule-definition.js';

export interface StoredRule {
  id: string;
  status: RuleStatus;
  version: number;
  definition: RuleDefinition;
  createdAt: Date;
}

/** The organization's rules, newest first, each at its current version. */
export async function findRules(
  db: PrismaTransaction,
  organizationId: string,
  filter: { id?: string; status?: RuleStatus } = {},
): Promise<StoredRule[]> {
  const rules = await db.rule.findMany({
    where: { organizationId, deletedAt: null, ...filter },
    include: { versions: { orderBy: { version: 'desc' }, take: 1 } },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
  return rules.flatMap(({ id, status, createdAt, versions }) =>
    versions.map((row) => ({ id, status, createdAt, version: row.version, definition: read(row) })),
  );
}

export async function findRule(
  db: PrismaTransaction,
  organizationId: string,
  id: string,
): Promise<StoredRule> {
  const [rule] = await findRules(db, organizationId, { id });
  if (!rule) throw ApiError.notFound('rule');
  return rule;
}

export async function insertRule(
  tx: PrismaTransaction,
  { organizationId, userId }: Actor,
  definition: RuleDefinition,
): Promise<StoredRule> {
  const { conditions, velocityCheck, ...plain } = definition;
  const firstVersion = {
    ...plain,
    version: 1,
    conditions: conditions as unknown as Prisma.InputJsonArray,
    velocityCheck: velocityCheck ? { ...velocityCheck } : Prisma.DbNull,
    createdById: userId,
  };
  const { id, status, createdAt } = await tx.rule.create({
    data: { organizationId, versions: { create: firstVersion } },
  });
  return { id, status, createdAt, version: firstVersion.version, definition };
}

function read(row: RuleVersion): RuleDefinition {
  return {
    name: row.name,
    description: row.description,
    severity: row.severity,
    action: row.action,
    conditions: row.conditions as unknown as Condition[],
    velocityCheck: (row.velocityCheck as VelocityCheck | null) ?? undefined,
  };
}
