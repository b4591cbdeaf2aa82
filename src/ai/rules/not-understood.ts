/** A refusal of a scenario. It names the words at fault, so that their author can mend them. */
export class NotUnderstood extends Error {
  constructor(
    readonly parts: string[],
    problem: string,
  ) {
    super(`${parts.map((part) => `“${part}”`).join(' and ')} ${problem}`.trim());
  }

  static because(clauses: { text: string }[], problem: string): NotUnderstood {
    return new NotUnderstood(
      clauses.map(({ text }) => text),
      problem,
    );
  }
}
