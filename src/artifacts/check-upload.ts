import type { Artifact } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { digestOf } from './artifact-record.js';
import type { ArtifactRequest, CompletionRequest } from './artifact.requests.js';
import { canonical, trueTypeOf, typeProblem, UNKNOWN_TYPE } from './true-type.js';

export function checkDeclaredType({
  artifact_type: type,
  mime_type: declared,
}: ArtifactRequest): void {
  const problem = declared && declared !== UNKNOWN_TYPE && typeProblem(type, declared);
  if (problem) throw ApiError.invalidField('mime_type', problem);
}

/** Trusts nothing that was said of the file. A refusal leaves the artifact open for another upload. */
export async function checkUpload(
  artifact: Artifact,
  request: CompletionRequest,
  bytes: Buffer,
): Promise<Pick<Artifact, 'mimeType' | 'sizeBytes'>> {
  const digest = digestOf(bytes);
  if ([artifact.sha256, request.sha256_digest].some((given) => given && given !== digest)) {
    throw new ApiError(
      400,
      'digest_mismatch',
      `The uploaded file has the SHA-256 ${digest}, which is not the one that you gave.`,
    );
  }
  if ([artifact.sizeBytes, request.size_bytes].some((given) => given && given !== bytes.length)) {
    throw new ApiError(
      400,
      'size_mismatch',
      `The uploaded file has ${bytes.length} bytes, which is not the size that you gave.`,
    );
  }
  const mimeType = await trueTypeOf(bytes);
  const declared = canonical(artifact.mimeType ?? UNKNOWN_TYPE);
  const isAsDeclared = declared === UNKNOWN_TYPE || declared === mimeType;
  const problem =
    typeProblem(artifact.type, mimeType) ??
    (isAsDeclared ? undefined : `is ${mimeType}, and was registered as ${declared}`);
  if (problem) throw new ApiError(400, 'wrong_file_type', `The uploaded file ${problem}.`);
  return { mimeType, sizeBytes: bytes.length };
}
