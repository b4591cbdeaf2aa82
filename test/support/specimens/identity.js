const words = (text) => text.trim().split(/\s+/);

const GIVEN_NAMES = {
  male: words(`Chinedu Emeka Ibrahim Musa Oluwaseun Babatunde Kayode Yusuf Ikechukwu Femi Isaac
    Abubakar Tamuno Efosa Patrick Nnamdi Olumide Sani Victor Terkimbi Malik Uche John`),
  female: words(`Adaeze Ngozi Aisha Fatima Folasade Yetunde Ifeoma Halima Blessing Nkechi Zainab
    Temitope Ekaette Osas Nina Chiamaka Omolola Hauwa Grace Kikelomo Joy Amaka Bilkisu`),
};
const LAST_NAMES = words(`Okafor Adeyemi Bello Okonkwo Abdullahi Ogunleye Eze Danjuma Nwachukwu Ali
  Akpan Oyelaran Igbinedion Lawal Obi Usman Balogun Etuk Briggs Ibekwe Quadri Ojo Coker-Williams
  Suleiman Onyekwere Afolabi Idris Wakili`);

const DIGITS = '0123456789';
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const NUMBERS = {
  passport: ({ string }) => string('AB', 1) + string(DIGITS, 8),
  national_id: ({ string }) => string(DIGITS, 11),
  drivers_license: ({ string }) =>
    string(LETTERS, 3) + string(DIGITS, 5) + string(LETTERS, 2) + string(DIGITS, 2),
  voters_card: ({ string }) => `90F${string(`${DIGITS}ABCDEF`, 6)}${string(DIGITS, 10)}`,
  residence_permit: ({ string }) => `RP${string(DIGITS, 7)}`,
};

export function inventNumber(type, random) {
  return NUMBERS[type](random);
}

export function inventDate(random, firstYear, lastYear) {
  const year = random.integer(firstYear, lastYear);
  return new Date(Date.UTC(year, 0, random.integer(1, 365))).toISOString().slice(0, 10);
}

export function inventPerson(random) {
  const gender = random.pick(['male', 'female']);
  return {
    firstName: random.pick(GIVEN_NAMES[gender]),
    middleName: random.chance(0.7) ? random.pick(GIVEN_NAMES[gender]) : undefined,
    lastName: random.pick(LAST_NAMES),
    dateOfBirth: inventDate(random, 1950, 2005),
    gender,
  };
}

/** The least that a forger would change: the year by four, or one digit. */
export function tampered(identity, field) {
  if (field === 'dateOfBirth') {
    return { ...identity, dateOfBirth: identity.dateOfBirth.replace(/^\d{4}/, (year) => year - 4) };
  }
  if (field === 'number') {
    const number = identity.number.replace(/\d(?=\D*\d\D*$)/, (digit) => (Number(digit) + 3) % 10);
    return { ...identity, number };
  }
  return identity;
}
