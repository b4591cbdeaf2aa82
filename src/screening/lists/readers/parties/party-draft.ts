import type {
  DateRange,
  ListedDetail,
  ListedName,
  ListedParty,
  ListedWallet,
  ListKind,
  PartyType,
} from '../../../listed-party.js';
import { countryCodeOf } from './countries.js';
import { boundedText, cleanText } from './text.js';

const MAX_TEXT_LENGTH = 500;
const MAX_DETAIL_LENGTH = 4000;
const MAX_DETAILS = 100;
const NAME_ORDER: ListedName['kind'][] = ['primary', 'alias', 'weak'];

/** Gathers a party from whatever a file offers. Empty and repeated values are dropped. */
export class PartyDraft {
  readonly id: string;
  private readonly names: ListedName[] = [];
  private readonly birthDates: DateRange[] = [];
  private readonly countries: string[] = [];
  private readonly wallets: ListedWallet[] = [];
  private readonly programs: string[] = [];
  private readonly details: ListedDetail[] = [];

  constructor(
    id: string,
    private kind: ListKind,
    private type?: PartyType,
  ) {
    this.id = cleanText(id);
  }

  addName(text: string, kind: ListedName['kind']): void {
    if (/[\p{Letter}\p{Number}]/u.test(text)) {
      this.names.push({ text: boundedText(text, MAX_TEXT_LENGTH), kind });
    }
  }

  addBirthDate(range: DateRange | undefined): void {
    if (range) {
      this.birthDates.push(range);
    }
  }

  /** Takes a code or an English name, and ignores one that is not known. */
  addCountry(country: string): void {
    const code = countryCodeOf(country);
    if (code) {
      this.countries.push(code);
    }
  }

  addWallet(address: string, asset: string): void {
    const wallet = { address: boundedText(address, MAX_TEXT_LENGTH), asset: cleanText(asset) };
    if (wallet.address !== '') {
      this.wallets.push(wallet);
    }
  }

  addProgram(program: string): void {
    const text = boundedText(program, MAX_TEXT_LENGTH);
    if (text !== '') {
      this.programs.push(text);
    }
  }

  addDetail(label: string, text: string): void {
    const value = boundedText(text, MAX_DETAIL_LENGTH);
    if (value !== '') {
      this.details.push({ label: boundedText(label, MAX_TEXT_LENGTH), value });
    }
  }

  /** Takes in another row about the same party. */
  absorb(other: PartyDraft): void {
    this.type ??= other.type;
    if (other.kind === 'sanctions') {
      this.kind = other.kind;
    }
    this.names.push(...other.names);
    this.birthDates.push(...other.birthDates);
    this.countries.push(...other.countries);
    this.wallets.push(...other.wallets);
    this.programs.push(...other.programs);
    this.details.push(...other.details);
  }

  finish(): ListedParty {
    const details = distinct(this.details, (detail) => `${detail.label}\n${detail.value}`);
    return {
      id: this.id,
      kind: this.kind,
      ...(this.type && { type: this.type }),
      names: this.rankedNames(),
      birthDates: distinct(this.birthDates, (range) => range.from + range.to),
      countries: [...new Set(this.countries)].sort(),
      wallets: distinct(this.wallets, (wallet) => `${wallet.asset}\n${wallet.address}`),
      programs: [...new Set(this.programs)].sort(),
      details: details.slice(0, MAX_DETAILS),
    };
  }

  /** Exactly one name is primary, and a name given twice keeps its stronger kind. */
  private rankedNames(): ListedName[] {
    const ranked = NAME_ORDER.flatMap((kind) => this.names.filter((name) => name.kind === kind));
    return distinct(ranked, (name) => name.text).map(({ text, kind }, index) => {
      if (index === 0) {
        return { text, kind: 'primary' };
      }
      return { text, kind: kind === 'weak' ? 'weak' : 'alias' };
    });
  }
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const key = keyOf(item);
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew;
  });
}
