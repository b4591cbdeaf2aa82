import { api, bodyOf, type Schemas, withFile } from '../../api/client';

/** Each overrules what the server works out. An empty one does not. */
export type LayoutHints = Record<'encoding' | 'delimiter' | 'headerLine', string>;

export interface ChosenFile {
  file: File;
  sourceLabel: string;
  hints: LayoutHints;
}

/** The file is kept so that it can be sent again with other hints. */
export type Upload = ChosenFile & Schemas['InspectResponse'];

export const NO_HINTS: LayoutHints = { encoding: '', delimiter: '', headerLine: '' };

export const DELIMITER_NAMES: Record<string, string> = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Pipe',
};

export async function uploadFile({ file, sourceLabel, hints }: ChosenFile): Promise<Upload> {
  const request = withFile(file, { sourceLabel, ...hints });
  const inspection = await bodyOf(api.POST('/api/v1/transactions/imports/inspect', request));
  return { file, sourceLabel, hints, ...inspection };
}
