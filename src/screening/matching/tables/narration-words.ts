import { wordsOf } from './table-text.js';

/** What banks and payers write around a name: the channel, the purpose and the kind of account. */
export const NARRATION_WORDS = wordsOf(`
  trf tfr trsf trnsf xfer transfer nip neft rtgs nibss swift sepa ach wire ussd pos atm web mob
  mobile online inward outward to from frm via by ifo fbo obo attn pay payment pymt pmt remittance
  deposit withdrawal refund reversal salary invoice inv ref reference txn beneficiary
  account acct acc savings current domiciliary wallet ngn usd eur gbp
  gtb gtbank fbn firstbank fcmb ecobank stanbic ibtc wema opay palmpay moniepoint kuda
`);
