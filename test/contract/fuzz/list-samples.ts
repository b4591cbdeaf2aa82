import { unXml } from '../../support/lists.js';

const REMARKS =
  "DOB 03 Feb 1960; nationality Niger; a.k.a. 'OGA'; Digital Currency Address - XBT 1Abc";
const PERSON = {
  name: ['Bala Testu'],
  birthDate: ['1970-04-03'],
  topics: ['sanction'],
  country: ['ng'],
};
const WALLET = { holder: ['a'], publicKey: ['0xAb'], currency: ['ETH'] };

/** A small, valid list in each format. Everyone in them is invented. */
export const LIST_SAMPLES = {
  'UN XML': unXml(
    [{ id: 1, name: 'Bala Testu', born: '1970-04-03', alias: 'Oga' }],
    '2030-01-02T00:00:00Z',
  ),
  'OFAC CSV': `7,"TESTU, Bala","individual","SDGT",${'-0- ,'.repeat(7)}"${REMARKS}"\r\n\x1a`,
  'OFAC classic XML': `<sdnList><publshInformation>
    <Publish_Date>01/02/2030</Publish_Date><Record_Count>1</Record_Count></publshInformation>
    <sdnEntry><uid>7</uid><firstName>Bala</firstName><lastName>TESTU</lastName>
    <sdnType>Individual</sdnType><programList><program>SDGT</program></programList>
    <akaList><aka><category>weak</category><lastName>OGA</lastName></aka></akaList>
    <dateOfBirthList><dateOfBirthItem><dateOfBirth>03 Feb 1960</dateOfBirth></dateOfBirthItem>
    </dateOfBirthList></sdnEntry></sdnList>`,
  'OFAC advanced XML': `<Sanctions>
    <DateOfIssue><Year>2030</Year><Month>1</Month><Day>2</Day></DateOfIssue><ReferenceValueSets>
    <FeatureTypeValues><FeatureType ID="8">Birthdate</FeatureType></FeatureTypeValues>
    <ListValues><List ID="1">SDN List</List></ListValues></ReferenceValueSets>
    <DistinctParty FixedRef="7"><Profile ID="7"><Identity><Alias Primary="true"><DocumentedName>
    <DocumentedNamePart><NamePartValue>TESTU</NamePartValue></DocumentedNamePart>
    </DocumentedName></Alias></Identity><Feature FeatureTypeID="8"><FeatureVersion><DatePeriod>
    <Start><From><Year>1960</Year><Month>2</Month><Day>3</Day></From></Start>
    <End><To><Year>1960</Year><Month>2</Month><Day>3</Day></To></End>
    </DatePeriod></FeatureVersion></Feature></Profile></DistinctParty>
    <SanctionsEntry ProfileID="7" ListID="1"/></Sanctions>`,
  'EU XML': `<export generationDate="2030-01-02T00:00:00Z"><sanctionEntity logicalId="7">
    <regulation programme="TEST"/><subjectType code="person"/><nameAlias wholeName="Bala Testu"/>
    <birthdate year="1970" monthOfYear="4" dayOfMonth="3"/><citizenship countryIso2Code="NG"/>
    </sanctionEntity></export>`,
  'EU CSV': [
    'fileGenerationDate;Entity_LogicalId;Entity_SubjectType;NameAlias_WholeName;BirthDate_Year',
    '02/01/2030;7;P;Bala Testu;1970\n',
  ].join('\n'),
  'UK CSV': [
    'Report Date: 02-Jan-2030',
    'Unique ID,Name 6,Name 1,Name type,Alias strength,Regime Name,D.O.B',
    'X1,OGA,,Alias,Low quality a.k.a,Test,dd/mm/1945',
    'X1,TESTU,Bala,Primary name,,Test,03/04/1946\n',
  ].join('\n'),
  FollowTheMoney: [
    JSON.stringify({ id: 'a', schema: 'Person', properties: PERSON }),
    JSON.stringify({ id: 'w', schema: 'CryptoWallet', properties: WALLET }),
  ].join('\n'),
  'OpenSanctions CSV':
    'id,schema,name,aliases,birth_date,countries\na,Person,Bala,Oga,1970-04,ng\n',
  'plain CSV': 'S/N,Name,Alias,Date of Birth,Country\n1,Bala Testu,Oga,25/12/1971,Nigeria\n',
};
