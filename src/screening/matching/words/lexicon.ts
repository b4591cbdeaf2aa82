import { COMMON_NAMES, VERY_COMMON_NAMES } from '../tables/common-names.js';
import { GENERIC_WORDS } from '../tables/generic-words.js';
import { LEGAL_FORMS, type LegalForm } from '../tables/legal-forms.js';
import { PARTICLES, TITLES } from '../tables/minor-words.js';
import { NARRATION_WORDS } from '../tables/narration-words.js';
import { NICKNAMES } from '../tables/nicknames.js';
import { PLACES } from '../tables/places.js';
import { SPELLING_FAMILIES } from '../tables/spelling-families.js';
import { skeletonOf, soundOf } from './sound.js';

export type Role = 'name' | 'generic' | 'number' | 'initial' | 'title' | 'particle' | 'legalForm';

export type Commonness = 'veryCommon' | 'common';

/** An account, a telephone or a reference, perhaps with letters before it. */
const LONG_NUMBER = /\d{6}/;
const NO_NAMES: readonly string[] = [];

const familyHeads = new Map<string, string>();
for (const family of SPELLING_FAMILIES) {
  for (const spelling of family) familyHeads.set(soundOf(spelling), family[0] ?? spelling);
}

const fullNames = new Map<string, string[]>();
for (const [fullName = '', ...nicknames] of NICKNAMES) {
  for (const nickname of nicknames) {
    fullNames.set(nickname, [...fullNamesOf(nickname), familyOf(soundOf(fullName))]);
  }
}

const commonFamilies = new Map<string, Commonness>();
const commonSkeletons = new Map<string, Commonness>();
for (const name of COMMON_NAMES) addCommonName(name, 'common');
for (const name of VERY_COMMON_NAMES) addCommonName(name, 'veryCommon');

const legalKinds = new Map<string, LegalForm['kind']>();
for (const form of LEGAL_FORMS) {
  for (const word of form.words) legalKinds.set(word, form.kind);
}

const genericFamilies = new Set(GENERIC_WORDS.map((word) => familyOf(soundOf(word))));
const titles = new Set(TITLES);
const particles = new Set(PARTICLES);
const narrationWords = new Set(NARRATION_WORDS);
const places = new Set(PLACES);

function addCommonName(name: string, commonness: Commonness): void {
  commonFamilies.set(familyOf(soundOf(name)), commonness);
  commonSkeletons.set(skeletonOf(name), commonness);
}

/** What all spellings of a name share. A word in no family is a family of its own. */
export function familyOf(sound: string): string {
  return familyHeads.get(sound) ?? sound;
}

/** The families of the names that this spelling is short for. */
export function fullNamesOf(spelling: string): readonly string[] {
  return fullNames.get(spelling) ?? NO_NAMES;
}

export function commonnessOfFamily(family: string): Commonness | undefined {
  return commonFamilies.get(family);
}

export function commonnessOfSkeleton(skeleton: string): Commonness | undefined {
  return commonSkeletons.get(skeleton);
}

export function legalKindOf(spelling: string): LegalForm['kind'] | undefined {
  return legalKinds.get(spelling);
}

export function isNarration(spelling: string): boolean {
  return narrationWords.has(spelling) || LONG_NUMBER.test(spelling);
}

export function isPlace(spelling: string): boolean {
  return places.has(spelling);
}

export function roleOf(spelling: string, family: string): Role {
  if (/^\d+$/.test(spelling)) return 'number';
  if (spelling.length === 1) return 'initial';
  if (particles.has(spelling)) return 'particle';
  if (titles.has(spelling)) return 'title';
  if (legalKinds.has(spelling)) return 'legalForm';
  return genericFamilies.has(family) ? 'generic' : 'name';
}
