import { Injectable, type StreamableFile } from '@nestjs/common';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import type { ReadRow } from '../reading/read-row.js';
import { readRows } from '../reading/read-rows.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import { chooseSettings } from '../uploads/choose-settings.js';
import type { PreviewRequest, ValidateRequest } from '../uploads/upload.requests.js';
import { type Upload, Uploads } from '../uploads/uploads.js';
import type { Preview, Validation } from './checking.responses.js';
import { toPreviewRow } from './describe-row.js';
import { FileChecker } from './file-checker.js';
import { findBreach } from './guardrails.js';
import { PaymentTotals } from './payment-totals.js';

const PREVIEW_ROWS = 20;

/** Shows what a run would do. It stores no payment. */
@Injectable()
export class ValidationService {
  constructor(
    private readonly uploads: Uploads,
    private readonly profiles: ProfilesService,
    private readonly checker: FileChecker,
  ) {}

  async preview(organizationId: string, request: PreviewRequest): Promise<Preview> {
    const upload = await this.uploads.get(organizationId, request.uploadToken);
    const plan = await this.checker.plan(upload, await this.settingsFor(upload, request));
    const first: ReadRow[] = [];
    for await (const rows of readRows(upload.open, plan)) {
      first.push(...rows.slice(0, PREVIEW_ROWS - first.length));
      if (first.length === PREVIEW_ROWS) break;
    }
    return { rows: first.map(toPreviewRow), notes: plan.notes };
  }

  async validate(organizationId: string, request: ValidateRequest): Promise<Validation> {
    const upload = await this.uploads.get(organizationId, request.uploadToken);
    const settings = await this.settingsFor(upload, request);
    const plan = await this.checker.plan(upload, settings);
    const guardrails = request.guardrails ?? upload.guardrails;
    const sourceLabel = request.sourceLabel?.trim() || upload.sourceLabel;
    const reading = { ...upload.reading, validated: settings };
    await this.uploads.save(upload.key, reading, { guardrails: toJson(guardrails), sourceLabel });

    const totals = new PaymentTotals();
    const pass = { looksUp: true, onValid: totals.add.bind(totals) };
    const { counts, errors, duplicates, skipped } = await this.checker.check(upload, plan, pass);
    const blockedReason = findBreach(guardrails, counts) ?? null;
    const rejectedRowsUrl = `/api/v1/transactions/imports/uploads/${request.uploadToken}/rejected.csv`;
    return {
      ...counts,
      canImport: blockedReason === null,
      blockedReason,
      guardrails,
      errors,
      duplicates,
      skipped,
      ...totals.describe(),
      notes: plan.notes,
      rejectedRowsUrl: counts.invalidRows > 0 ? rejectedRowsUrl : null,
    };
  }

  async rejectedRows(actor: Actor, uploadToken: string): Promise<StreamableFile> {
    const upload = await this.uploads.get(actor.organizationId, uploadToken);
    const { validated } = upload.reading;
    if (!validated) throw ApiError.conflict('not_validated', 'Validate the upload first.');
    return this.checker.rejectedRows(actor, upload, await this.checker.plan(upload, validated));
  }

  /** What the request gives, over its profile if it names one, else over `earlier`. */
  async settingsFor(
    { key, reading }: Upload,
    request: PreviewRequest,
    earlier?: ReadingSettings,
  ): Promise<ReadingSettings> {
    const { mappingProfileId: id } = request;
    const base = id
      ? await this.profiles.settingsFor(key.organizationId, id, reading.layout.headers)
      : earlier;
    return chooseSettings(reading.suggested, request, base);
  }
}
