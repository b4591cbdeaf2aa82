import { ApiProperty } from '@nestjs/swagger';
import { numberIn } from './input/field-types.js';
import { Field } from './input/field.js';

const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;
const MAX_PAGE = 1_000_000;

export function QueryCount(description: string, max?: number): PropertyDecorator {
  const normalize = (value: unknown): unknown =>
    typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  const type = { ...numberIn('integer', { min: 1, max }), normalize };
  return Field(type, { optional: true, description });
}

const PAGE_SIZE_DESCRIPTION = `${DEFAULT_PAGE_SIZE} unless given. More than ${MAX_PAGE_SIZE} gives ${MAX_PAGE_SIZE}.`;

export class PageQuery {
  @QueryCount('From 1.', MAX_PAGE)
  page?: number;

  @QueryCount(PAGE_SIZE_DESCRIPTION)
  pageSize?: number;

  @QueryCount('Another name for `pageSize`.')
  limit?: number;
}

/** The same, as the identity API spells it. */
export class SnakePageQuery {
  @QueryCount('From 1.', MAX_PAGE)
  page?: number;

  @QueryCount(PAGE_SIZE_DESCRIPTION)
  page_size?: number;

  @QueryCount('Another name for `page_size`.')
  limit?: number;
}

export class PageResponse {
  @ApiProperty({ type: 'integer' }) page!: number;
  @ApiProperty({ type: 'integer' }) pageSize!: number;
  @ApiProperty({ type: 'integer' }) total!: number;
}

export interface Page<Item> extends PageResponse {
  data: Item[];
}

export interface Range {
  skip: number;
  take: number;
}

export function pageOf(query: PageQuery & SnakePageQuery): {
  page: number;
  pageSize: number;
  range: Range;
} {
  const page = query.page ?? 1;
  const askedSize = query.pageSize ?? query.page_size ?? query.limit;
  const pageSize = Math.min(askedSize ?? DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
  return { page, pageSize, range: { skip: (page - 1) * pageSize, take: pageSize } };
}

/** Reads one page and the total, given a query for each. */
export async function readPage<Item>(
  query: PageQuery & SnakePageQuery,
  read: (range: Range) => Promise<Item[]>,
  count: () => Promise<number>,
): Promise<Page<Item>> {
  const { page, pageSize, range } = pageOf(query);
  const [data, total] = await Promise.all([read(range), count()]);
  return { data, page, pageSize, total };
}
