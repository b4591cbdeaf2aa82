export const SECTIONS = ['settings', 'context', 'party', 'payments', 'schema'] as const;

export type Section = (typeof SECTIONS)[number];

export interface CodeChoice {
  code: string;
  label: string | null;
}

/** By the name of the schema's type, such as `funds_type`. */
export type CodeLists = Record<string, CodeChoice[]>;

/** Where a value is entered, and what an analyst calls it. */
export interface Place {
  section: Section;
  /** Of a party. */
  account?: string;
  /** The dotted path in that section's request. */
  field: string;
  /** Whose value it is, such as `Amina Bello`. */
  owner: string;
  label: string;
}

export interface Gap {
  place: Place;
  message: string;
}

/** Gathers what is missing or wrong while a report is written, each thing once. */
export class Checklist {
  readonly warnings = new Set<string>();
  private readonly gapsByPlace = new Map<string, Gap>();

  constructor(private readonly codeLists: CodeLists) {}

  get gaps(): Gap[] {
    const order = ({ place }: Gap): number => SECTIONS.indexOf(place.section);
    return [...this.gapsByPlace.values()].sort((one, other) => order(one) - order(other));
  }

  /** `advice` is the end of a sentence that starts with the owner's name. */
  add(place: Place, advice: string): void {
    const key = JSON.stringify([place.section, place.account, place.field, place.owner]);
    if (!this.gapsByPlace.has(key)) {
      this.gapsByPlace.set(key, { place, message: `${place.owner}: ${advice}.` });
    }
  }

  /** With no such list, as when no schema is uploaded, any code will do. */
  allows(list: string, code: string): boolean {
    return this.codeLists[list]?.some((choice) => choice.code === code) ?? true;
  }
}
