import { hold, openCase } from './held.js';
import { party } from './payments.js';

export const FILINGS = '/regulatory-filings';
export const HOLDER_BVN = '22104412093';

const ADDRESS = { street: '4 Marina <East>', city: 'Lagos', state: 'Lagos', country: 'NG' };

/** Each code is in Nigeria's schema. What it means there is not known. */
export const SETTINGS = {
  entity: {
    rentityId: 4410,
    branch: 'Head office',
    institutionCode: '090441',
    address: ADDRESS,
    reportingPerson: { firstName: 'Ada', lastName: 'Obi', phone: '0801', email: 'ada@example.com' },
  },
  codes: {
    ftrReport: 'IFT',
    mode: 'C',
    mobileMode: 'k',
    funds: 'A',
    cashFunds: 'K',
    accountType: 'A',
    accountStatus: 'A',
    signatoryRole: 'S',
    directorRole: 'A',
    privateContact: 'P',
    businessContact: 'B',
    phoneKind: 'M',
    nationalId: 'B',
    passport: 'C',
    driversLicense: 'A',
    votersCard: 'O',
  },
};

export const HOLDER = {
  bvn: HOLDER_BVN,
  openedOn: '2021-06-01',
  person: {
    firstName: 'Ọláyínká',
    lastName: "O'Neil",
    gender: 'F',
    birthDate: '1990-04-17',
    nationality: 'NG',
    residence: 'NG',
    phone: '08030000001',
    address: ADDRESS,
    occupation: 'Trader',
    sourceOfWealth: 'Trade & rent',
    identification: {
      kind: 'passport',
      number: 'A04412093',
      issuedOn: '2020-01-02',
      country: 'NG',
    },
  },
};

export const COMPANY = {
  legalForm: 'A',
  registrationNumber: 'RC4412',
  business: 'Haulage',
  phone: '012700001',
  address: ADDRESS,
  incorporatedOn: '2015-03-04',
  directors: [{ firstName: 'Tunde', lastName: 'Sample' }],
};

/** A schema of our own, which is strict about a few things and lets the rest through. */
export function smallSchema({ clientNumber = '[0-9]{11}', firstElement = 'rentity_id' } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
  <xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
    <xs:element name="report"><xs:complexType><xs:sequence>
      <xs:element name="${firstElement}" type="xs:int"/>
      <xs:any processContents="lax" maxOccurs="unbounded"/>
    </xs:sequence></xs:complexType></xs:element>
    <xs:element name="client_number"><xs:simpleType><xs:restriction base="xs:string">
      <xs:pattern value="${clientNumber}"/>
    </xs:restriction></xs:simpleType></xs:element>
    <xs:simpleType name="funds_type"><xs:restriction base="xs:string">
      <xs:enumeration value="A"><!-- Dépôt --></xs:enumeration>
      <xs:enumeration value="K">
        <xs:annotation><xs:documentation>Cash</xs:documentation></xs:annotation>
      </xs:enumeration>
      <xs:enumeration value="L"/>
    </xs:restriction></xs:simpleType>
  </xs:schema>`;
}

export function uploadSchema(member, content) {
  return member.post(`${FILINGS}/schema`).attach('file', Buffer.from(content), 'regulator.xsd');
}

export function setUpFiling(tenant) {
  return tenant.patch(`${FILINGS}/settings`, SETTINGS).expect(200);
}

export async function put(member, path, body) {
  return (await member.send('put', path, body).expect(200)).body;
}

/** The path of the STR of a case about the payments, at a `holdingTenant`. */
export async function caseAbout(tenant, ...payments) {
  const sender = party();
  let path;
  for (const details of payments.length > 0 ? payments : [{}]) {
    path = await openCase(tenant, await hold(tenant, { sender, ...details }));
  }
  return `${path}/export/goaml`;
}

export function entriesFor({ parties }) {
  return parties.map(({ account, details }) => {
    if (!details.isCustomer) return { account, institutionName: 'Sample Bank' };
    return { account, ...HOLDER, ...(details.kind === 'company' && { company: COMPANY }) };
  });
}

/** Enters all that an STR lacks, and gives its readiness. */
export async function complete(member, goaml) {
  const readiness = await put(member, `${goaml}/context`, { indicators: ['CILPA1'] });
  return put(member, `${goaml}/enrichment`, { parties: entriesFor(readiness) });
}

export async function xmlAt(member, path) {
  const { text, headers } = await member.get(path).buffer().expect(200);
  return { xml: text, id: headers['x-filing-id'], headers };
}

export async function thresholdReport(tenant, request) {
  const { body } = await tenant.post(`${FILINGS}/threshold-reports/validate`, request).expect(200);
  await put(tenant, `${FILINGS}/parties`, { parties: entriesFor(body) });
  return (await tenant.post(`${FILINGS}/threshold-reports`, request).expect(201)).body.data;
}

export function move(member, id, status, statusNote?) {
  return member.patch(`${FILINGS}/${id}/status`, { status, statusNote });
}
