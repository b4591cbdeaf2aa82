import type { ClaimedField } from '../claims.js';

/** `other` is for what is of no interest, but must never be taken for a value. */
export type LabelKind = ClaimedField | 'firstName' | 'middleName' | 'otherNames' | 'other';

/** Separated by commas. Spaces and punctuation play no part in matching. */
const WORDINGS: Record<LabelKind, { english: string; french?: string }> = {
  lastName: {
    // In small print, "rn" reads as "m".
    english: 'surname, sumame, surnames, last name, family name',
    french: 'nom, nom de famille',
  },
  givenNames: {
    english: 'given names, given name, forenames, forename, first names, first and middle names',
    french: 'prenoms, prenom',
  },
  firstName: { english: 'first name', french: 'prenom, prenoms' },
  middleName: { english: 'middle name, middle names', french: 'autres noms, deuxieme prenom' },
  otherNames: { english: 'other names, other name', french: 'autres noms, prenoms' },
  fullName: {
    english: `name, names, full name, full names, name of holder, holders name, holder,
      voters name, name of voter, surname and given names`,
    french: 'nom, nom complet, nom et prenoms',
  },
  dateOfBirth: {
    english: 'date of birth, birth date, dob, d of b, born, born on, birthday',
    french: 'date de naissance, naissance',
  },
  gender: { english: 'sex, gender', french: 'sexe, genre' },
  number: {
    english: `passport no, passport number, document no, document number, doc no, card no,
      card number, id no, id number, identity no, identity number, licence no, licence number,
      license no, license number, lic no, l no, dl no, dl number, dln, permit no, permit number,
      vin, vin no, voter identification number, voters identification number, voter id,
      voter id no, voter id number, voter no, voter number, number, no`,
    french: `n passeport, no passeport, no de passeport, no du passeport, passeport no, passeport n,
      no du document, no de document, no de permis, numero`,
  },
  nin: {
    english: `nin, nin no, nin number, national identification number, national identity number,
      national identification no, national identity no, national id number, national id no`,
  },
  expiresOn: {
    english: `date of expiry, expiry date, expiry, exp, exp date, expires, expires on, valid until,
      valid till, valid to, valid thru, expiration date, date of expiration, expiration`,
    french: 'date d expiration',
  },
  other: {
    english: `date of issue, issue date, issued, issued on, iss, iss date, date issued, first issue,
      date of first issue, valid from, place of issue, place of birth, nationality, authority,
      issuing authority, issuing state, type, code, country, country code, address, height,
      blood group, class, licence class, license class, occupation, state, lga, delim,
      polling unit, tracking id, tracking no, signature, holders signature, personal no,
      personal number, previous passport no, serial no, batch no, phone no, phone number,
      maiden name, mothers name, fathers name, next of kin, date of registration, remarks,
      endorsements, specimen, sample, photo, federal republic of nigeria, date de delivrance,
      lieu de naissance, nationalite, autorite`,
  },
};

export interface Phrase {
  kind: LabelKind;
  /** Upper case. */
  letters: string;
}

function lettersOf(wordings: string | undefined): string[] {
  return wordings?.replace(/\s/g, '').toUpperCase().split(',') ?? [];
}

/** Where two fit equally well, the earlier counts. */
export const PHRASES: Phrase[] = Object.entries(WORDINGS).flatMap(([kind, wordings]) => {
  const english = lettersOf(wordings.english);
  const french = lettersOf(wordings.french);
  const bilingual = english.flatMap((first) => french.map((second) => first + second));
  return [...english, ...french, ...bilingual].map((letters) => ({
    kind: kind as LabelKind,
    letters,
  }));
});
