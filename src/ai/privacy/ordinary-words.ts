import { dictionary } from '@zxcvbn-ts/language-common';
import countries from 'i18n-iso-countries';

const GRAMMAR = `a about above across after again against all already also always am among an and
  another any anyone anything are around as at be because been before being below between both but
  by can cannot could did do does doing done down during each either else even ever every except
  few fewer first for from had has have having he her here him his how i if in inside into is it
  its itself just last least less like many me more most much must my near neither never next no
  non none nor not now of off on once one only onto or other our out outside over own past per
  please same several she should since so some someone something such than that the their them
  then there these they this those through to too twice two three four five six seven eight nine
  ten eleven twelve fifteen twenty thirty forty fifty sixty ninety hundred thousand million billion
  half second third fourth fifth under unless until up upon us very via was we were what when
  whenever where whether which while who whom whose why with within without would yet you your`;

const MONITORING = `abnormal abroad account action active activity address age agent airtime alert
  allow amount anomaly anomalous app asset atm attempt average balance bank base baseline behavior
  behaviour beneficiary beneficiaries big bill biller block border burst business buy bvn call
  card cash catch category challenge change channel chargeback check come compare condition count
  counterparty counterparties country countries create credential credit critical cross crypto
  currency customer cycle daily date day debit decline deposit destination detect deviation device
  different direction distinct dollar domestic dormant double drain draft early earlier larger higher lower greater younger older used using email equal euro
  evening exceed exchange exclude fail fast fee fire flag flow foreign fraud frequency fund get go
  great high history hit hold hour id identity inbound include incoming inflow international ip keep kyc
  large late launder level limit list local location login long low make match maximum medium
  merchant midnight minimum minute mobile money month morning move mule multiple naira name network
  new ngn night nin normal number old online open origin outbound outflow outgoing paid party
  password pattern pay payee payer payment people pep percent person phone pin pos pound purchase
  quick raise rapid rate ratio reach receive receiver recent recipient reference refund reject
  repeat report reset reversal review risk risky round rule sanction score screen see seen send
  sender sent session severity share short signal single size small spend spent spike split
  standard status stop structure sudden sum suspicious take terminal threshold time today total
  transaction transfer trigger trust try type typical unfamiliar unique unknown unusual unverified
  usd use user ussd usual value velocity verified volume wallet want watch watchlist web week
  weekday weekend window withdraw withdrawal worth year zero`;

const COUNTRY_WORDS = Object.values(countries.getNames('en')).join(' ');

const DOMAIN_WORDS = new Set(
  `${GRAMMAR} ${MONITORING} ${COUNTRY_WORDS}`.toLowerCase().split(/\s+/),
);
const EVERYDAY_WORDS = new Set(dictionary['diceware-common'].filter((word) => word !== 'john'));

const ENDINGS = /(?<=\w{3})(?:ed|ing|ly|est)$/;

/** A word of this trade, or of English grammar, which is no name however it is capitalized. */
export function isDomainWord(word: string): boolean {
  return stemsOf(word).some((stem) => DOMAIN_WORDS.has(stem));
}

/** A common English word. With a capital it may still be a name, as Grace is. */
export function isEverydayWord(word: string): boolean {
  return stemsOf(word).some((stem) => EVERYDAY_WORDS.has(stem));
}

function stemsOf(word: string): string[] {
  const whole = word.toLowerCase();
  const stem = whole.replace(ENDINGS, '');
  return [whole, whole.replace(/s$/, ''), stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
}
