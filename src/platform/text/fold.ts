/** Lower case without accents, so that a search for `olayinka` finds `Ọláyínká`. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
}

/** Makes `%` and `_` plain characters in a LIKE pattern, which Prisma's `contains` does not. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
