import { fileTypeFromBuffer } from 'file-type';
import type { ArtifactType } from '../platform/database/generated/enums.js';
import { ApiError } from '../platform/http/api-error.js';

const IMAGES = ['image/jpeg', 'image/png', 'image/webp', 'image/heic'];
const PDF = 'application/pdf';
const OTHER_NAMES = new Map([
  ['image/jpg', 'image/jpeg'],
  ['image/heif', 'image/heic'],
  ['image/apng', 'image/png'],
]);

export const ACCEPTED_TYPES = [...IMAGES, PDF];

const ACCEPTED: Record<ArtifactType, string[]> = {
  document_image: IMAGES,
  document_pdf: [PDF],
  selfie_image: IMAGES,
  supporting_document: ACCEPTED_TYPES,
};

export const UNKNOWN_TYPE = 'application/octet-stream';

/** By the bytes, whatever the file is called. */
export async function trueTypeOf(bytes: Buffer): Promise<string> {
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return canonical(found?.mime ?? UNKNOWN_TYPE);
}

export function documentTypeFor(mimeType: string): ArtifactType {
  return mimeType === PDF ? 'document_pdf' : 'document_image';
}

/** As the end of a sentence about the file. */
export function typeProblem(type: ArtifactType, mimeType: string): string | undefined {
  if (ACCEPTED[type].includes(canonical(mimeType))) return undefined;
  const found = mimeType === UNKNOWN_TYPE ? 'of no known type' : mimeType;
  return `is ${found}, and a ${type} must be ${ACCEPTED[type].join(' or ')}`;
}

export function canonical(mimeType: string): string {
  return OTHER_NAMES.get(mimeType) ?? mimeType;
}

/** For a file that came in a request, in the field at `path`. A document may be a PDF too. */
export async function checkImage(
  kind: 'document' | 'selfie',
  bytes: Buffer,
  path: string,
): Promise<void> {
  const mimeType = await trueTypeOf(bytes);
  const problem = typeProblem(
    kind === 'selfie' ? 'selfie_image' : documentTypeFor(mimeType),
    mimeType,
  );
  if (problem) throw ApiError.invalidField(path, problem);
}
