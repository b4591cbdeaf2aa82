import { describe, expect, it } from '@jest/globals';
import { conclude, type Conclusion } from './conclude.js';
import type { TextLine } from './ocr/text-line.js';
import { interpret } from './reading.js';

const PITCH = 14;
const ROW_HEIGHT = 30;

/** Rows of text as the recogniser would give them. Three spaces part the lines of one row. */
function page(rows: string[]): TextLine[] {
  return rows.flatMap((row, rowIndex) =>
    [...row.matchAll(/\S+( {1,2}\S+)*/g)].map(({ 0: text, index }) => {
      const x = (index + text.length / 2) * PITCH;
      const box = { x, y: rowIndex * ROW_HEIGHT, width: text.length * PITCH, height: 24, angle: 0 };
      const glyphs = [...text].map((char, at) => {
        return { char, x: (index + at) * PITCH, confidence: 0.99, strictConfidence: 0.99 };
      });
      return { box, glyphs, isMrz: text.includes('<') };
    }),
  );
}

function concludeFrom(views: string[][], barcodes: string[] = []): Conclusion {
  return conclude(views.map(page).map(interpret), barcodes);
}

const read = (rows: string[], barcodes?: string[]): Conclusion =>
  concludeFrom([rows, rows, rows], barcodes);
const changed = (rows: string[], from: string, to: string): string[] =>
  rows.map((row) => row.replace(from, to));
const failed = ({ signals }: Conclusion): string[] =>
  signals.filter((signal) => signal.status === 'failed').map((signal) => signal.name);

// The examples of ICAO Doc 9303.
const TD3 = [
  'P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<',
  'L898902C36UTO7408122F1204159ZE184226B<<<<<10',
];
const TD2 = ['I<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<', 'D231458907UTO7408122F1204159<<<<<<<6'];
const TD1 = [
  'I<UTOD231458907<<<<<<<<<<<<<<<',
  '7408122F1204159UTO<<<<<<<<<<<6',
  'ERIKSSON<<ANNA<MARIA<<<<<<<<<<',
];
const ANNA = { lastName: 'ERIKSSON', givenNames: 'ANNA MARIA', dateOfBirth: '1974-08-12' };

const SLIP = [
  'FEDERAL REPUBLIC OF NIGERIA',
  'NATIONAL IDENTITY CARD',
  'Surname: Okafor',
  'First Name: Nina',
  'Middle Name: lfeoma',
  'DOB: 17-04-1990      Sex: F',
  'NIN: 1234 567 8901',
];
const NINA = {
  lastName: 'OKAFOR',
  givenNames: 'NINA IFEOMA',
  dateOfBirth: '1990-04-17',
  gender: 'female',
  number: '12345678901',
};

describe('an MRZ', () => {
  it.each([
    ['TD1', TD1, 'D23145890'],
    ['TD2', TD2, 'D23145890'],
    ['TD3', TD3, 'L898902C3'],
    ['TD3 with lost filler', changed(TD3, '<<<<<', '<<<'), 'L898902C3'],
    ['TD3 with look-alikes', changed(TD3, 'UTO740', 'UT074O'), 'L898902C3'],
  ])('is read in %s', (_format, rows, number) => {
    const conclusion = read(rows);
    expect(conclusion.fields).toEqual({
      ...ANNA,
      number,
      gender: 'female',
      expiresOn: '2012-04-15',
    });
    expect(conclusion.signals[0]).toMatchObject({ name: 'check_digits', status: 'passed' });
  });

  it('fails its check digits when every reading shows the same change', () => {
    expect(failed(read(changed(TD3, '740812', '750812')))).toEqual(['check_digits']);
  });

  it('is not blamed when the readings differ', () => {
    const views = ['750812', '740813', '750812'].map((date) => changed(TD3, '740812', date));
    expect(failed(concludeFrom(views))).toEqual([]);
    expect(concludeFrom(views).isSettled).toBe(false);
  });

  it('fails against a different printed name, but not against a near one', () => {
    expect(failed(read(['Surname: OKAFOR', ...TD3]))).toEqual(['mrz_against_print']);
    const near = read(['Surname: ERIKSON', ...TD3]);
    expect(failed(near)).toEqual([]);
    expect(near.fields.lastName).toBeUndefined();
  });
});

describe('printed fields', () => {
  it('are read beside their labels', () => {
    expect(read(SLIP)).toMatchObject({ type: 'national_id', countryCode: 'NG', fields: NINA });
  });

  it('are read under their labels, in any second language', () => {
    const rows = [
      'DIGITAL NIN SLIP',
      'Surname / Sunan mahaifi',
      'OKAFOR',
      'GIVEN NAMES/PRENOMS',
      'NINA IFEOMA',
      'Date of Blrth (DD/MM/YY)     Sex / Sexe',
      '17 APR / AVR 90              F',
      'National Identification Number (NIN)',
      '12345678901',
    ];
    expect(read(rows).fields).toEqual(NINA);
  });

  it('are read from a licence that does not label the name', () => {
    const rows = [
      'NATIONAL DRIVERS LICENCE',
      'L/NO EXP12345A012',
      'OKAFOR, NINA',
      'EXP 01-02-2031',
    ];
    expect(read(rows).fields).toEqual({
      lastName: 'OKAFOR',
      givenNames: 'NINA',
      number: 'EXP12345AO12',
      expiresOn: '2031-02-01',
    });
  });

  it('are left out when the readings disagree', () => {
    const conclusion = concludeFrom([SLIP, changed(SLIP, '1990', '1996'), SLIP]);
    expect(conclusion.fields.dateOfBirth).toBeUndefined();
    expect(conclusion.isSettled).toBe(false);
  });

  it('fail on a NIN of the wrong length', () => {
    expect(failed(read(changed(SLIP, '8901', '890')))).toEqual(['number_format']);
  });
});

describe('a barcode', () => {
  it.each([
    '{"surname":"Okafor","dob":"1990-04-17","nin":"12345678901"}',
    'SURNAME:OKAFOR;DOB:17/04/1990;NO:12345678901',
    'https://example.test/card?nin=12345678901&date_of_birth=19900417',
    '12345678901|OKAFOR|NINA|1990-04-17|2024-03-11',
  ])('is compared with the print: %s', (text) => {
    expect(read(SLIP, [text]).signals[2]?.status).toBe('passed');
    expect(failed(read(changed(SLIP, '1990', '1986'), [text]))).toEqual(['barcode_against_print']);
    expect(failed(read(changed(SLIP, '567', '568'), [text]))).toEqual(['barcode_against_print']);
  });

  it('is not compared when it is opaque', () => {
    expect(read(SLIP, ['c2VhbGVkIGJ5IHRoZSBpc3N1ZXI']).signals[2]?.status).toBe('unchecked');
  });
});

it('holds a wrong check digit against an unsure MRZ only when every view reads the same', () => {
  const unsure = (rows: string[]): TextLine[] =>
    page(rows).map((line) => {
      return { ...line, glyphs: line.glyphs.map((glyph) => ({ ...glyph, confidence: 0.8 })) };
    });
  const forged = changed(TD1, '7408122', '7409122');
  const failedWith = (last: string[]): string[] =>
    failed(conclude([forged, forged, forged, last].map(unsure).map(interpret), []));
  expect(failedWith(forged)).toEqual(['check_digits']);
  expect(failedWith(changed(TD1, '7408122', '7403122'))).toEqual([]);
});
