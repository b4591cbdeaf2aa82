import type { FieldError } from '../../../platform/http/api-error.js';

/** What planning has to tell the user, and to ask. */
export class Findings {
  readonly notes: string[] = [];
  readonly questions: FieldError[] = [];

  note(sentence: string): void {
    this.notes.push(sentence);
  }

  /** `path` is the setting that answers it. */
  ask(path: string, message: string): void {
    this.questions.push({ path, message });
  }
}
