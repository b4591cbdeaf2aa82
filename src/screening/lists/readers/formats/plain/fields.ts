/** Each field with the headers that it is guessed from, best first, as `headerKey` spells them. */
export const FIELD_HEADERS = {
  id: 'id uid uniqueid personid entityid pepid recordid reference referencenumber referenceno ref refno',
  name: 'name fullname fullnames names person personname entityname individualname pepname nameofindividual nameofentity nameofpep companyname organisationname organizationname',
  firstName: 'firstname firstnames givenname givennames forename forenames',
  middleName: 'middlename middlenames othername othernames',
  lastName: 'lastname surname familyname',
  aliases: 'aliases alias aka akas alsoknownas alternativenames alternatenames knownas',
  type: 'type entitytype partytype recordtype subjecttype',
  dateOfBirth: 'dateofbirth dob birthdate birthday born yearofbirth birthyear',
  country: 'country countries nationality nationalities citizenship countrycode',
  position: 'position positionheld presentposition office politicaloffice role designation',
  program: 'program programme programs regime sanctiontype',
  wallet: 'wallet wallets walletaddress cryptoaddress',
  asset: 'asset currency ticker',
  gender: 'gender sex',
  address: 'address addresses',
  document: 'document passport passportnumber passportno',
  listedOn: 'listedon datelisted listingdate datedesignated designationdate sanctiondate',
  remarks: 'remarks remark notes comments reason narrative narrativesummary',
  relativeName: 'relativename',
  relativeId: 'relativeid relative',
  relationship: 'relationship relation',
};

export type Field = keyof typeof FIELD_HEADERS;

export const FIELDS = Object.keys(FIELD_HEADERS) as Field[];

/** The index of each field's column. */
export type Columns = Partial<Record<Field, number>>;

/** One row by field. A field without a column is empty. */
export type Values = (field: Field) => string;
