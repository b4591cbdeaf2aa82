export interface Question {
  /** Our own words. Nothing that a user or a payment supplied goes here. */
  instructions: string;
  /** Sent apart from the instructions, as JSON, with its identifiers already replaced. */
  data: object;
}

export interface LanguageModel {
  readonly name: string;
  /** Rejects with a `ModelFailure`. */
  answer(question: Question): Promise<string>;
}

/** Its message is shown to users, so it never holds the model's address, key or words. */
export class ModelFailure extends Error {
  private constructor(
    readonly kind: 'unavailable' | 'unusable',
    message: string,
  ) {
    super(message);
  }

  static unavailable(reason: string): ModelFailure {
    return new ModelFailure('unavailable', `The language model ${reason}.`);
  }

  static unusable(reason: string): ModelFailure {
    return new ModelFailure('unusable', `The language model's answer ${reason}.`);
  }
}
