import { type ListFile, openListFile, refusal } from './files/list-file.js';
import { LIST_FORMATS } from './formats/registry.js';
import type { ListFormat } from './list-format.js';
import { type ListOptions, ListRefused, type ListSource } from './list-source.js';

const UNKNOWN_FORMAT =
  'it is in no known list format. Use an OFAC, UN, EU, UK or OpenSanctions file, or a CSV file ' +
  'with a header. If it is such a CSV file, say which column holds names: --column name=Header.';

/** Works out from their content which lists the files hold. */
export async function recogniseLists(
  paths: string[],
  options: ListOptions = {},
): Promise<ListSource[]> {
  const filesByFormat = new Map<ListFormat, ListFile[]>();
  for (const path of new Set(paths)) {
    const file = await openListFile(path);
    const format = await formatOf(file, options);
    filesByFormat.set(format, [...(filesByFormat.get(format) ?? []), file]);
  }
  const sources = [...filesByFormat].flatMap(([format, files]) => format.sources(files, options));
  refuseSharedKeys(sources);
  return sources;
}

async function formatOf(file: ListFile, options: ListOptions): Promise<ListFormat> {
  for (const format of LIST_FORMATS) {
    if (await format.recognises(file, options)) {
      return format;
    }
  }
  throw refusal(file, UNKNOWN_FORMAT);
}

function refuseSharedKeys(sources: ListSource[]): void {
  for (const source of sources) {
    const rival = sources.find((other) => other !== source && other.key === source.key);
    if (rival) {
      throw new ListRefused(
        `${source.files[0]} and ${rival.files[0]}: both would be the list "${source.key}". ` +
          'Import one of them, or import different lists one at a time, each with --list KEY.',
      );
    }
  }
}
