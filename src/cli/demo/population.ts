import type { Device, Receiver, Sender } from '../../transactions/body/party.requests.js';
import type { Random } from './random.js';

const NAMES = [
  {
    given: ['Adébáyọ̀', 'Folake', 'Ọláyínká', 'Temitope', 'Segun', 'Yetunde', 'Kunle', 'Bisola'],
    family: ['Adeyemi', 'Ogunleye', 'Balogun', 'Akinola', 'Oyelaran', 'Fashina', 'Ajayi'],
    cities: ['Lagos', 'Ibadan', 'Abeokuta'],
  },
  {
    given: ['Chinedu', 'Ngọzị', 'Emeka', 'Adaeze', 'Ifeanyi', 'Nneka', 'Obinna', 'Amarachi'],
    family: ['Okafor', 'Nwosu', 'Eze', 'Okonkwo', 'Anyanwu', 'Uzoma', 'Nnadi'],
    cities: ['Enugu', 'Onitsha', 'Port Harcourt'],
  },
  {
    given: ['Amina', 'Sani', 'Hadiza', 'Ɗanjuma', 'Zainab', 'Garba', 'Hauwa', 'Kabiru'],
    family: ['Bello', 'Lawal', 'Danladi', 'Shehu', 'Tanko', 'Gambo', 'Maikudi'],
    cities: ['Kano', 'Kaduna', 'Abuja'],
  },
];

const BANKS = [
  { bankCode: '044', bankName: 'Access Bank' },
  { bankCode: '058', bankName: 'GTBank' },
  { bankCode: '011', bankName: 'First Bank' },
  { bankCode: '057', bankName: 'Zenith Bank' },
  { bankCode: '033', bankName: 'UBA' },
];

const TRADES = ['Stores', 'Pharmacy', 'Kitchen', 'Motors', 'Fabrics', 'Filling Station'];

export interface Customer {
  id: string;
  account: Sender;
  device: Device;
  typicalAmount: number;
  paymentsPerDay: number;
  payees: Receiver[];
}

export function makePerson(random: Random): Receiver {
  const { given, family } = random.pick(NAMES);
  return makeAccount(random, `${random.pick(given)} ${random.pick(family)}`);
}

export function makeBusiness(random: Random, trade: string = random.pick(TRADES)): Receiver {
  const name = `${random.pick(random.pick(NAMES).family)} ${trade}`;
  return { ...makeAccount(random, name), partyType: 'MERCHANT' };
}

export function makeDevice(random: Random): Device {
  return {
    deviceId: `dev-${random.digits(8)}`,
    // From a range reserved for documentation.
    ipAddress: `2001:db8::${random.between(1, 0xffff).toString(16)}`,
    deviceType: 'mobile',
    operatingSystem: random.pick(['Android', 'Android', 'Android', 'iOS']),
    networkProvider: random.pick(['MTN', 'Airtel', 'Glo']),
    location: random.pick(random.pick(NAMES).cities),
  };
}

export function makeCustomer(random: Random, number: number): Customer {
  return {
    id: `cus-${String(number).padStart(4, '0')}`,
    account: { ...makePerson(random), bvn: `22${random.digits(9)}` },
    device: makeDevice(random),
    typicalAmount: random.pick([3_000, 6_000, 12_000, 25_000, 60_000]),
    paymentsPerDay: random.between(1, 3),
    payees: Array.from({ length: random.between(3, 6) }, () => makePerson(random)),
  };
}

function makeAccount(random: Random, name: string): Receiver {
  return { name, accountNumber: random.digits(10), ...random.pick(BANKS) };
}
