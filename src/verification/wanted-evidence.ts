import type { FlowMode } from '../platform/database/generated/enums.js';
import { CHECKS } from './checks/catalog.js';
import type { CheckType } from './checks/check-types.js';
import type { Submitted } from './checks/check.js';

export const IMAGE_FIELDS = { doc_image: 'document', selfie_image: 'selfie' } as const;

export type EvidenceKind = 'document' | 'selfie' | 'liveness';

/** What a person must give for these checks to run. */
export function wantedEvidence(types: CheckType[], submitted: Submitted): Set<EvidenceKind> {
  const inputs = types.flatMap((type) => CHECKS[type].inputs(submitted));
  const images = Object.entries(IMAGE_FIELDS).filter(([field]) => inputs.includes(field));
  const wanted = new Set<EvidenceKind>(images.map(([, kind]) => kind));
  return types.includes('liveness') ? wanted.add('liveness') : wanted;
}

export function defersEvidence(flowMode: FlowMode | null | undefined): boolean {
  return flowMode === 'hosted' || flowMode === 'embedded';
}

/** A session that names no mode is hosted if it lacks evidence that only its person can give. */
export function defaultFlowMode(types: CheckType[], submitted: Submitted): FlowMode {
  const given = Object.entries(IMAGE_FIELDS).filter(
    ([field]) => submitted.individual?.[field as keyof typeof IMAGE_FIELDS],
  );
  const lacking = wantedEvidence(types, submitted);
  for (const [, kind] of given) lacking.delete(kind);
  return lacking.size > 0 ? 'hosted' : 'api';
}
