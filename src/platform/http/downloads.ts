import { pipeline, Readable } from 'node:stream';
import { applyDecorators, StreamableFile, type Type } from '@nestjs/common';
import { ApiExtraModels, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { stringify } from 'csv-stringify';
import { create as contentDisposition } from 'content-disposition';

type Cell = string | number | null;
/** By column name, or in the order of the columns. */
type Row = Record<string, Cell> | Cell[];

/** Documents a route that answers with a file. A class among its `types` is a JSON file's content. */
export function FileEndpoint(summary: string, ...types: (string | Type)[]): MethodDecorator {
  const content = types.map((type): [string, { schema: object }] =>
    typeof type === 'string'
      ? [type, { schema: { type: 'string', format: 'binary' } }]
      : ['application/json', { schema: { $ref: getSchemaPath(type) } }],
  );
  return applyDecorators(
    ApiOperation({ summary }),
    ApiExtraModels(...types.filter((type) => typeof type !== 'string')),
    ApiResponse({ status: 200, description: 'The file.', content: Object.fromEntries(content) }),
  );
}

/** Always an attachment, so that no browser runs it as one of our pages. */
export function download(fileName: string, type: string, content: Readable): StreamableFile {
  const options = { type, disposition: contentDisposition(fileName) };
  const file = new StreamableFile(content, options);
  // A file that fails halfway must not look complete.
  return file.setErrorHandler((_error, response) => (response as unknown as Readable).destroy());
}

/** The byte order mark makes Excel read UTF-8. A cell that looks like a formula stays text. */
export function csvDownload(
  fileName: string,
  columns: string[],
  rows: Iterable<Row> | AsyncIterable<Row>,
): StreamableFile {
  const csv = stringify({
    header: true,
    columns,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;]/,
  });
  return download(
    fileName,
    'text/csv; charset=utf-8',
    pipeline(Readable.from(rows), csv, () => undefined),
  );
}
