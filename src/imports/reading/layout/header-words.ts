/**
 * What exports call each field, the surest name first, spelled as `headerKey` spells it.
 * A field's canonical name needs no entry. A header may be listed for several fields: its
 * values then decide.
 */
export const HEADER_WORDS: Record<string, string> = {
  id: `transactionid externalid paymentid idtransakce transaktionsid idtransaction iddetransaccion
    uuid transactionreference reference referencenumber referenceid transactionnumber receiptnumber
    nodetransaction ndetransaction 交易订单号 交易号`,
  paymentReference: `transactionreference reference referencenumber referenceid referenz
    referencia 交易订单号`,
  timestamp: `transactiondatetime datetime dateandtime transactiontimestamp transactiondate date
    createdat created createddate datecreated occurredat paidat paymentdate completiontime
    transactiontime bookingdate postingdate posteddate postdate dateposted dateprocessed entrydate
    datum buchungstag buchungsdatum datumprovedeni tranzakciodatuma dateoperation datedoperation
    fecha fechaoperacion data dataoperacji tarih дата датаоперации 交易时间 交易日期 日期 日付
    valuedate datedevaleur wertstellung time when`,
  time: 'transactiontime time timeofday uhrzeit heure hora tijd время 时间',
  timezone: 'tz zone utcoffset',
  amount: `transactionamount amountpaid paymentamount billingamount grossamount gross betrag umsatz
    bedrag montant importe monto valor importo kwota castka zauctovanacastka osszeg
    tranzakcioosszege tutar сумма 金额 金額 value sum total totalamount amountkobo amountinkobo
    amountcents amountminor`,
  debit: `debits debitamount amountdebit withdrawal withdrawals withdrawalamount withdrawn moneyout
    paidout out outflow dr dramount debet soll debito cargo расход 支出`,
  credit: `credits creditamount amountcredit deposit deposits depositamount lodgement lodgements
    moneyin paidin in inflow cr cramount haben credito abono приход 收入`,
  currency: `currencycode transactioncurrency billingcurrency ccy curr cur wahrung munt devise monn
    monnaie moneda moeda mena menauctu waluta tranzakciodevizaneme devizanem valuta валюта 币种`,
  transactionType: `type drcr crdr debitcredit creditdebit dc indicator creditdebitindicator
    entrytype inout bevetelkiadas afbij sollhaben 收支 direction`,
  channel: 'paymentchannel transactionchannel paymentmethod method canal kanal',
  transactionCategory: 'category type',
  lifecycleStatus: 'status transactionstatus paymentstatus state 交易状态',
  senderId: 'customerid userid',
  'sender.accountNumber': `senderaccount fromaccount fromaccountnumber sourceaccount
    sourceaccountnumber payeraccount originatoraccount debitaccount debtoraccount from sender payer`,
  'sender.name': `fromname payername originatorname debtorname sourceaccountname senderaccountname
    customername sender payer originator remitter from source`,
  'sender.bankCode': 'frombankcode sourcebankcode',
  'sender.bankName': 'senderbank',
  'sender.phoneNumber': 'senderphone',
  'sender.bvn': 'bvn',
  'sender.nin': 'nin',
  'receiver.accountNumber': `receiveraccount toaccount toaccountnumber destinationaccount
    destinationaccountnumber payeeaccount creditaccount creditoraccount to receiver`,
  'receiver.name': `toname payeename creditorname destinationaccountname receiveraccountname
    receiver to target merchantname merchant`,
  'receiver.bankCode': 'tobankcode destinationbankcode',
  'receiver.bankName': 'receiverbank',
  'receiver.merchantId': 'merchantid',
  'receiver.terminalId': 'terminalid',
  'device.deviceId': 'deviceid',
  'device.ipAddress': 'ipaddress ip',
  'account.number': `account nuban iban kontonummer rekeningnummer cislouctu szamlaszam
    numerodecompte produit`,
  'account.name': 'accountholder nazevuctu szamlaneve',
  'counterparty.number': `counterpartyaccount counterpartyaccountnumber counterpartyiban
    rekeningnummertegenpartij tegenrekening cisloprotiuctu partnerszamlaszama 对方账号`,
  'counterparty.name': `counterparty payee naamtegenpartij nazevprotiuctu partnerneve
    auftraggeberempfanger empfanger получатель 交易对方`,
  'metadata.description': `description narration narrative details transactiondetails remarks memo
    particulars omschrijving verwendungszweck buchungstext libelle concepto descricao zprava
    kozlemeny описание 商品说明 摘要`,
};

/** Short forms and synonyms of the words within a header. */
export const SHORT_WORDS = new Map(
  Object.entries({
    ...{ txn: 'transaction', trans: 'transaction', tran: 'transaction', tx: 'transaction' },
    ...{ trx: 'transaction', acct: 'account', acc: 'account', no: 'number', num: 'number' },
    ...{ ref: 'reference', amt: 'amount', desc: 'description', dest: 'destination' },
    ...{ beneficiary: 'receiver', recipient: 'receiver' },
  }),
);
