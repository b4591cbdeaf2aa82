import { api, bodyOf, type Schemas } from '../../api/client';
import { isFiled, saveFile } from '../filing';
import type { Generation } from '../report/ReportLayout';

/** Undefined while the regulator holds the report as it stands. */
export function generationOf(
  caseId: string,
  report: Schemas['CaseReadiness'],
): Generation | undefined {
  const { filing, changedSinceFiling } = report;
  if (!filing || !isFiled(filing)) {
    return { label: 'Generate and download', run: () => exportStr(caseId) };
  }
  if (!changedSinceFiling) return undefined;
  return { label: 'Generate a follow-up', run: () => exportStr(caseId, 'true') };
}

async function exportStr(caseId: string, followUp?: 'true'): Promise<string> {
  const { data: xml, response } = await api.GET('/api/v1/cases/{id}/export/goaml', {
    params: { path: { id: caseId }, query: { followUp } },
    parseAs: 'blob',
  });
  const id = response.headers.get('X-Filing-Id') as string;
  const { data } = await bodyOf(
    api.GET('/api/v1/regulatory-filings/{id}', { params: { path: { id } } }),
  );
  saveFile(xml as Blob, data.fileName);
  return id;
}
