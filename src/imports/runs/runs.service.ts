import { Injectable, type StreamableFile } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import type { RowError } from '../checking/checking.responses.js';
import { FileChecker } from '../checking/file-checker.js';
import { ValidationService } from '../checking/validation.service.js';
import { headerSignature } from '../profiles/match-profile.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import { Sealed } from '../sealed.js';
import { withoutStated } from '../uploads/choose-settings.js';
import { type Upload, Uploads } from '../uploads/uploads.js';
import { RunPreparer } from './run-preparer.js';
import type { StoredRun } from './run.js';
import type { RunRequest } from './run.requests.js';
import { type RunDetail, type RunResponse, toRunResponse } from './run.responses.js';

const include = { upload: true, createdBy: true };

/** Starts runs and reads them. */
@Injectable()
export class RunsService {
  constructor(
    private readonly database: Database,
    private readonly uploads: Uploads,
    private readonly validation: ValidationService,
    private readonly checker: FileChecker,
    private readonly profiles: ProfilesService,
    private readonly preparer: RunPreparer,
    private readonly sealed: Sealed,
    private readonly audit: Audit,
  ) {}

  async start(actor: Actor, request: RunRequest): Promise<RunDetail> {
    const { organizationId } = actor;
    const upload = await this.uploads.get(organizationId, request.uploadToken);
    const settings = await this.validation.settingsFor(upload, request, upload.reading.validated);
    const plan = this.sealed.seal(organizationId, await this.checker.plan(upload, settings));
    const sourceLabel = request.sourceLabel?.trim() || upload.sourceLabel;
    const guardrails = toJson(upload.guardrails);
    return this.database.transaction(async (tx) => {
      await this.uploads.hold(tx, upload.key);
      const run = await tx.importRun.create({
        data: { ...upload.key, sourceLabel, plan, guardrails, createdById: actor.userId },
        include,
      });
      if (request.mappingProfileId)
        await this.profiles.markUsed(tx, organizationId, request.mappingProfileId);
      if (request.saveMappingProfile) {
        const name = request.mappingProfileName ?? (sourceLabel || run.upload.fileName || 'Import');
        await this.saveProfile(tx, actor, upload, {
          ...settings,
          name,
          sourceKey: sourceLabel ?? undefined,
        });
      }
      await this.audit.record(tx, actor, {
        action: 'import.started',
        target: ['import', run.id],
        after: { sourceLabel, sizeBytes: run.upload.sizeBytes, guardrails },
      });
      return this.toDetail(run);
    });
  }

  list(organizationId: string, query: PageQuery): Promise<Page<RunResponse>> {
    const { importRun } = this.database.prisma;
    const where = { organizationId };
    const orderBy = [{ createdAt: 'desc' as const }, { id: 'asc' as const }];
    return readPage(
      query,
      async (range) =>
        (await importRun.findMany({ where, include, orderBy, ...range })).map(toRunResponse),
      () => importRun.count({ where }),
    );
  }

  async get(organizationId: string, id: string): Promise<StoredRun> {
    const run = await this.database.prisma.importRun.findFirst({
      where: { organizationId, id },
      include,
    });
    if (!run) throw ApiError.notFound('import');
    return run;
  }

  async detail(organizationId: string, id: string): Promise<RunDetail> {
    return this.toDetail(await this.get(organizationId, id));
  }

  async rejectedRows(actor: Actor, id: string): Promise<StreamableFile> {
    const run = await this.get(actor.organizationId, id);
    const upload = await this.uploads.get(actor.organizationId, run.uploadId);
    return this.checker.rejectedRows(actor, upload, this.preparer.planOf(run));
  }

  private async saveProfile(
    tx: PrismaTransaction,
    actor: Actor,
    { reading }: Upload,
    named: ReadingSettings & { name: string; sourceKey?: string },
  ): Promise<void> {
    const { headers, delimiter } = reading.layout;
    const layout = { headerSignature: headerSignature(headers), delimiter, sampleHeaders: headers };
    const { id } = await this.profiles.add(tx, actor, {
      ...named,
      ...withoutStated(named, reading.layout),
      ...layout,
    });
    await this.profiles.markUsed(tx, actor.organizationId, id);
  }

  private toDetail(run: StoredRun): RunDetail {
    const { organizationId, problems } = run;
    const errors = problems ? this.sealed.open<RowError[]>(organizationId, problems) : [];
    return { ...toRunResponse(run), errors };
  }
}
