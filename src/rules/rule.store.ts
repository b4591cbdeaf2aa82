import type { PrismaTransaction } from '../platform/database/database.js';
import {
  Prisma,
  type RuleStatus,
  type RuleVersion,
  type User,
} from '../platform/database/generated/client.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { RuleDefinition, VelocityCheck } from './engine/custom/rule-definition.js';

export interface StoredRule {
  id: string;
  status: RuleStatus;
  /** The one in force. */
  version: number;
  definition: RuleDefinition;
  createdAt: Date;
  pendingApprovalId: string | undefined;
}

export type StoredVersion = RuleVersion & { createdBy: User };

export interface NewVersion {
  definition: RuleDefinition;
  restoredFrom?: number;
}

/** The organization's rules, newest first, each at the version in force. */
export async function findRules(
  db: PrismaTransaction,
  organizationId: string,
  filter: Pick<Prisma.RuleWhereInput, 'id' | 'status'> = {},
): Promise<StoredRule[]> {
  const rules = await db.rule.findMany({
    where: { organizationId, deletedAt: null, ...filter },
    include: { approvals: { where: { status: 'PENDING' }, select: { id: true } } },
    orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
  });
  const definitions = await findDefinitions(db, organizationId, rules);
  return rules.map(({ id, status, version, createdAt, approvals }) => ({
    id,
    status,
    version,
    definition: definitions.get(id) as RuleDefinition,
    createdAt,
    pendingApprovalId: approvals[0]?.id,
  }));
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

/** Also of a deleted rule. */
export async function findVersion(
  db: PrismaTransaction,
  organizationId: string,
  ruleId: string,
  version: number,
): Promise<StoredVersion> {
  const found = await db.ruleVersion.findUnique({
    where: { organizationId_ruleId_version: { organizationId, ruleId, version } },
    include: { createdBy: true },
  });
  if (!found) throw ApiError.notFound('version');
  return found;
}

export async function insertRule(
  tx: PrismaTransaction,
  actor: Actor,
  definition: RuleDefinition,
): Promise<StoredRule> {
  const { organizationId } = actor;
  const { id, status, createdAt } = await tx.rule.create({ data: { organizationId } });
  const version = await insertVersion(tx, actor, id, { definition });
  return { id, status, version, definition, createdAt, pendingApprovalId: undefined };
}

/** Gives its number, and does not put it in force. The caller has the rule to itself. */
export async function insertVersion(
  tx: PrismaTransaction,
  { organizationId, userId }: Actor,
  ruleId: string,
  { definition, restoredFrom }: NewVersion,
): Promise<number> {
  const { name, description, severity, action, conditions, velocityCheck } = definition;
  const version = (await tx.ruleVersion.count({ where: { organizationId, ruleId } })) + 1;
  await tx.ruleVersion.create({
    data: {
      organizationId,
      ruleId,
      version,
      name,
      description,
      severity,
      action,
      conditions: conditions as unknown as Prisma.InputJsonArray,
      velocityCheck: velocityCheck ? { ...velocityCheck } : Prisma.DbNull,
      restoredFrom: restoredFrom ?? null,
      createdById: userId,
    },
  });
  return version;
}

export function definitionOf(row: RuleVersion): RuleDefinition {
  return {
    name: row.name,
    description: row.description,
    severity: row.severity,
    action: row.action,
    conditions: row.conditions as unknown as RuleDefinition['conditions'],
    velocityCheck: (row.velocityCheck as VelocityCheck | null) ?? undefined,
  };
}

/** By rule id. */
async function findDefinitions(
  db: PrismaTransaction,
  organizationId: string,
  rules: { id: string; version: number }[],
): Promise<Map<string, RuleDefinition>> {
  if (rules.length === 0) return new Map();
  const rows = await db.ruleVersion.findMany({
    where: { organizationId, OR: rules.map(({ id, version }) => ({ ruleId: id, version })) },
  });
  return new Map(rows.map((row) => [row.ruleId, definitionOf(row)]));
}
