import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { lockName } from '../../platform/database/advisory-lock.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError, refuseIfAny } from '../../platform/http/api-error.js';
import { checkMappings } from '../reading/fields.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import { settingsIn } from '../uploads/choose-settings.js';
import { matchProfile, respell } from './match-profile.js';
import { type Profile, toProfile } from './profile.js';
import type { NewProfile, ProfileChange } from './profile.requests.js';

const MAX_PROFILES = 500;
/** Profiles are not encrypted, and every investigator reads them. */
const UNSAVABLE_DEFAULTS = ['sender.bvn', 'sender.nin'];

@Injectable()
export class ProfilesService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  async list(organizationId: string): Promise<Profile[]> {
    const rows = await this.database.prisma.mappingProfile.findMany({
      where: { organizationId },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    });
    return rows.map(toProfile);
  }

  async findFor(
    organizationId: string,
    headers: string[],
    sourceLabel: string | null,
  ): Promise<Profile | undefined> {
    const lastTouched = ({ lastUsedAt, createdAt }: Profile): number =>
      Number(lastUsedAt ?? createdAt);
    const profiles = (await this.list(organizationId)).sort(
      (a, b) => lastTouched(b) - lastTouched(a),
    );
    return matchProfile(profiles, headers, sourceLabel);
  }

  async settingsFor(
    organizationId: string,
    id: string,
    headers: string[],
  ): Promise<ReadingSettings> {
    return respell((await get(this.database.prisma, organizationId, id)).settings, headers);
  }

  create(actor: Actor, request: NewProfile): Promise<Profile> {
    return this.database.transaction((tx) => this.add(tx, actor, request));
  }

  async add(tx: PrismaTransaction, actor: Actor, request: NewProfile): Promise<Profile> {
    const { organizationId } = actor;
    const { name, sourceKey, headerSignature, delimiter, sampleHeaders = [] } = request;
    const settings = savable(settingsIn(request));
    if ((await tx.mappingProfile.count({ where: { organizationId } })) >= MAX_PROFILES) {
      throw ApiError.conflict(
        'too_many_profiles',
        `There are ${MAX_PROFILES} profiles. Delete one first.`,
      );
    }
    const row = await tx.mappingProfile.create({
      data: {
        organizationId,
        name,
        sourceKey: sourceKey || null,
        headerSignature,
        delimiter,
        sampleHeaders,
        settings,
      },
    });
    await this.record(tx, actor, 'created', { after: toProfile(row) });
    return toProfile(row);
  }

  change(actor: Actor, id: string, request: ProfileChange): Promise<Profile> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      // The settings are one column, so two changes at once would undo each other.
      await lockName(tx, `mapping profile ${organizationId} ${id}`);
      const before = await get(tx, organizationId, id);
      const { name = before.name, sourceKey = before.sourceKey } = request;
      const settings = savable({ ...before.settings, ...settingsIn(request) });
      const [row] = await tx.mappingProfile.updateManyAndReturn({
        where: { organizationId, id },
        data: { name, sourceKey: sourceKey || null, settings },
      });
      if (!row) throw ApiError.notFound('mapping profile');
      await this.record(tx, actor, 'changed', { before, after: toProfile(row) });
      return toProfile(row);
    });
  }

  async markUsed(tx: PrismaTransaction, organizationId: string, id: string): Promise<void> {
    await tx.mappingProfile.updateMany({
      where: { organizationId, id },
      data: { lastUsedAt: new Date() },
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const before = await get(tx, actor.organizationId, id);
      await tx.mappingProfile.deleteMany({ where: { organizationId: actor.organizationId, id } });
      await this.record(tx, actor, 'deleted', { before });
    });
  }

  private async record(
    tx: PrismaTransaction,
    actor: Actor,
    verb: string,
    { before, after }: { before?: Profile; after?: Profile },
  ): Promise<void> {
    const shown = (profile?: Profile): object | undefined =>
      profile && {
        name: profile.name,
        sourceKey: profile.sourceKey,
        mappings: profile.settings.mappings,
      };
    await this.audit.record(tx, actor, {
      action: `mapping_profile.${verb}`,
      target: ['mapping_profile', String((after ?? before)?.id)],
      before: shown(before),
      after: shown(after),
    });
  }
}

async function get(tx: PrismaTransaction, organizationId: string, id: string): Promise<Profile> {
  const row = await tx.mappingProfile.findFirst({ where: { organizationId, id } });
  if (!row) throw ApiError.notFound('mapping profile');
  return toProfile(row);
}

function savable(settings: ReadingSettings): Prisma.InputJsonValue {
  if (!settings.mappings) throw ApiError.invalidField('mappings', 'is required');
  const secrets = UNSAVABLE_DEFAULTS.filter((field) => settings.defaults?.[field] !== undefined);
  refuseIfAny([
    ...checkMappings(settings.mappings),
    ...secrets.map((field) => ({
      path: `defaults.${field}`,
      message: 'cannot be saved in a profile',
    })),
  ]);
  return toJson(settings);
}
