import { Injectable } from '@nestjs/common';
import { ApiError } from '../../platform/http/api-error.js';
import { parseInput } from '../../platform/http/input/parse-input.js';
import { findUnstorable } from '../../platform/http/unstorable.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { ProfilesService } from '../profiles/profiles.service.js';
import { headerSignature } from '../profiles/match-profile.js';
import { inspectFile } from '../reading/inspect-file.js';
import { suggestSettings } from '../reading/suggest.js';
import { PayloadFiles, type UploadKey } from './payload-files.js';
import type { ReceivedFile } from './upload-receiver.js';
import { InspectRequest } from './upload.requests.js';
import type { InspectResponse } from './upload.responses.js';
import { toProfileResponse } from '../profiles/profile.responses.js';
import { Uploads } from './uploads.js';

const KEPT_WITHOUT_RUN_MS = DAY_MS;

@Injectable()
export class InspectionService {
  constructor(
    private readonly uploads: Uploads,
    private readonly files: PayloadFiles,
    private readonly profiles: ProfilesService,
  ) {}

  /** The form is checked here, so that the file of any refused request is deleted at once. */
  async inspect(
    organizationId: string,
    file: ReceivedFile,
    form: unknown,
  ): Promise<InspectResponse> {
    const key = { organizationId, uploadId: file.uploadId };
    try {
      const unstorable = findUnstorable(form);
      if (unstorable) throw ApiError.invalid([unstorable]);
      return await this.describe(key, file.size, parseInput(InspectRequest, form));
    } catch (error) {
      await this.uploads.deleteUnused(key);
      throw error;
    }
  }

  private async describe(
    key: UploadKey,
    sizeBytes: number,
    request: InspectRequest,
  ): Promise<InspectResponse> {
    const { layout, sampleRows } = await inspectFile(await this.files.opener(key), request);
    const { headers, encoding, encodingIsGuess, delimiter, lineEnds, headerLine } = layout;
    const sourceLabel = request.sourceLabel?.trim() || null;
    const saved = await this.profiles.findFor(key.organizationId, headers, sourceLabel);
    const suggested = saved?.settings ?? suggestSettings(layout, sampleRows);
    const expiresAt = new Date(Date.now() + KEPT_WITHOUT_RUN_MS);
    await this.uploads.save(key, { layout, suggested }, { sourceLabel, sizeBytes, expiresAt });

    const fromHeaders = {
      id: null,
      name: 'Suggested from the headers',
      sourceKey: sourceLabel,
      headerSignature: headerSignature(headers),
      delimiter,
      sampleHeaders: headers,
      lastUsedAt: null,
      settings: suggested,
    };
    const suggestedMappingProfile = toProfileResponse(saved ?? fromHeaders);
    return {
      success: true,
      uploadToken: key.uploadId,
      expiresAt,
      headers,
      sampleRows,
      layout: { encoding, encodingIsGuess, delimiter, lineEnds, headerLine },
      suggestedMappingProfile,
    };
  }
}
