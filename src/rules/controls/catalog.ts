import type { Check } from '../engine/ruleset.js';
import { aboveUsualRange } from './account-history/above-usual-range.js';
import { dormantAccount } from './account-history/dormant-account.js';
import { firstPaymentToPayee } from './account-history/first-payment-to-payee.js';
import { largeAtNight } from './account-history/large-at-night.js';
import { newAccountHeavyFlow } from './account-history/new-account-heavy-flow.js';
import { nightRun } from './account-history/night-run.js';
import { spendingSpree } from './account-history/spending-spree.js';
import { unusualAmount } from './account-history/unusual-amount.js';
import { unusualHour } from './account-history/unusual-hour.js';
import { unusualPace } from './account-history/unusual-pace.js';
import { velocity } from './account-history/velocity.js';
import { airtimeBurst } from './channel/airtime-burst.js';
import { cardTesting } from './channel/card-testing.js';
import { depositSplitting } from './channel/deposit-splitting.js';
import { repeatedReversals } from './channel/repeated-reversals.js';
import { tiedToFraud } from './channel/tied-to-fraud.js';
import { ussdDrain } from './channel/ussd-drain.js';
import type { Control } from './control.js';
import { missingProvider, unhostedWallet } from './cross-border/crypto.js';
import { inconsistentExchange } from './cross-border/inconsistent-exchange.js';
import { cycle } from './flow/cycle.js';
import { fanIn, fanOut, slowFanIn, slowFanOut } from './flow/fans.js';
import { gatherScatter } from './flow/gather-scatter.js';
import { layering } from './flow/layering.js';
import { passThrough } from './flow/pass-through.js';
import { scatterGather } from './flow/scatter-gather.js';
import {
  exposedCustomer,
  highRiskCustomer,
  listedCustomer,
  rejectedCustomer,
} from './identity/customer-standing.js';
import { directorChange } from './identity/director-change.js';
import { unverifiedCustomer } from './identity/unverified-customer.js';
import { highRiskCountry } from './lists/high-risk-country.js';
import { SCREENING_CONTROLS } from './lists/screening.js';
import { applyOverrides, compileControl, type Override } from './overrides.js';
import { roundAmounts } from './structuring/round-amounts.js';
import { similarAmounts } from './structuring/similar-amounts.js';
import { splitSum } from './structuring/split-sum.js';
import { structuring } from './structuring/structuring.js';
import { credentialChangeDrain } from './takeover/credential-change-drain.js';
import { failedLoginsDrain } from './takeover/failed-logins-drain.js';
import { impossibleTravel } from './takeover/impossible-travel.js';
import { newAccessDrain } from './takeover/new-access-drain.js';
import { newDevice } from './takeover/new-device.js';
import { sharedDevice } from './takeover/shared-device.js';
import { cashOutLimits } from './thresholds/cash-out-limits.js';
import { highValue } from './thresholds/high-value.js';
import { kycTierLimit } from './thresholds/kyc-tier-limit.js';
import { reportableAmount } from './thresholds/reportable-amount.js';
import { reportableForeignTransfer } from './thresholds/reportable-foreign-transfer.js';

export const CONTROLS: readonly Control[] = [
  highValue,
  reportableAmount,
  reportableForeignTransfer,
  kycTierLimit,
  cashOutLimits,
  structuring,
  splitSum,
  similarAmounts,
  roundAmounts,
  fanIn,
  fanOut,
  slowFanIn,
  slowFanOut,
  passThrough,
  gatherScatter,
  scatterGather,
  layering,
  cycle,
  velocity,
  unusualAmount,
  aboveUsualRange,
  spendingSpree,
  largeAtNight,
  nightRun,
  unusualPace,
  unusualHour,
  firstPaymentToPayee,
  newAccountHeavyFlow,
  dormantAccount,
  newDevice,
  newAccessDrain,
  credentialChangeDrain,
  failedLoginsDrain,
  impossibleTravel,
  sharedDevice,
  cardTesting,
  ussdDrain,
  airtimeBurst,
  depositSplitting,
  repeatedReversals,
  tiedToFraud,
  listedCustomer,
  exposedCustomer,
  rejectedCustomer,
  highRiskCustomer,
  unverifiedCustomer,
  directorChange,
  inconsistentExchange,
  unhostedWallet,
  missingProvider,
  highRiskCountry,
  ...SCREENING_CONTROLS,
];

export function findControl(controlId: string): Control | undefined {
  return CONTROLS.find(({ id }) => id === controlId);
}

export function enabledControls(overrides: readonly Override[]): Check[] {
  return CONTROLS.map((control) => applyOverrides(control, overrides))
    .filter(({ enabled }) => enabled)
    .map(compileControl);
}
