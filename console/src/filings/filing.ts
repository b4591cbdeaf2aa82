import { api, type Schemas } from '../api/client';

export type Filing = Schemas['FilingResponse'];
export type Readiness = Schemas['Readiness'];
export type Payment = Schemas['PaymentSummary'];
export type ThresholdKind = Exclude<Filing['kind'], 'STR'>;

export const KIND_NAMES: Record<Filing['kind'], string> = {
  STR: 'Suspicious transaction report',
  CTR: 'Currency transaction report',
  FTR: 'Foreign transfer report',
};

export const THRESHOLD_KINDS: ThresholdKind[] = ['CTR', 'FTR'];

/** The regulator holds it, so it can be followed up but not replaced. */
export function isFiled({ status }: Filing): boolean {
  return status === 'SUBMITTED' || status === 'ACCEPTED';
}

/** Fetched rather than linked to, so that a refusal shows in the page. */
export async function download({ id, fileName }: Filing): Promise<void> {
  const { data } = await api.GET('/api/v1/regulatory-filings/{id}/download', {
    params: { path: { id } },
    parseAs: 'blob',
  });
  saveFile(data as Blob, fileName);
}

export function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
