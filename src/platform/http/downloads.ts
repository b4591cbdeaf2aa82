import { pipeline, Readable } from 'node:stream';
import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiResponse } from '@nestjs/swagger';
import { stringify } from 'csv-stringify';
import { create as contentDisposition } from 'content-disposition';

type Cell = string | number | null;
/** By column name, or in the order of the columns. */
type Row = Record<string, Cell> | Cell[];

/** Documents a route that answers with a file. */
export function FileEndpoint(summary: string, ...types: string[]): MethodDecorator {
  return applyDecorators(
    ApiOperation({ summary }),
    ApiProduces(...types),
    ApiResponse({
      status: 200,
      description: 'The file.',
      schema: { type: 'string', format: 'binary' },
    }),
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
