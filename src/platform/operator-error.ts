/** A failure that the operator can mend. The command prints its message and no stack. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

/** The message's last line. Prisma prints the call's arguments first, and those may be secret. */
export function reasonOf(error: unknown): string {
  return messageOf(error).trim().split('\n').at(-1) ?? '';
}

/** The `code` of a Node, Postgres or Prisma error. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}
