import { decimalsOf } from '../../../platform/money/currencies.js';
import type { ReadingPlan } from '../reading-plan.js';
import type { ReadingSettings } from '../settings.requests.js';
import { opposite, type Side } from '../values/amounts.js';
import { currenciesOf, signInHeader } from '../values/currency-signs.js';
import type { Findings } from './findings.js';
import type { Survey } from './survey.js';

type Draft = Pick<ReadingPlan, 'layout' | 'columns' | 'defaults'>;
type MoneyFormat = Pick<
  ReadingPlan,
  'currency' | 'decimalSeparator' | 'amountUnit' | 'unsignedAmounts' | 'negativeAmounts'
>;

export function settleMoney(
  draft: Draft,
  survey: Survey,
  settings: ReadingSettings,
  baseCurrency: string,
  findings: Findings,
): MoneyFormat {
  refuseTwoCurrencies(draft, findings);
  const currency = settleCurrency(draft, survey, baseCurrency, findings);
  const currencies = survey.currencies.size > 0 ? [...survey.currencies] : [currency];
  const hasThreeDecimals = currencies.some((code) => decimalsOf(code) === 3);
  const context = { delimiter: draft.layout.delimiter, hasThreeDecimals };
  return {
    currency,
    amountUnit: settings.amountUnit ?? settleUnit(draft, findings),
    decimalSeparator: survey.amounts.settleSeparator(context, findings),
    unsignedAmounts: settings.unsignedAmounts ?? settleUnsigned(draft, survey, findings),
    negativeAmounts: opposite(settings.unsignedAmounts ?? 'CREDIT'),
  };
}

function refuseTwoCurrencies({ layout, columns }: Draft, findings: Findings): void {
  const [debits, credits] = [columns.debit, columns.credit].map(
    (index) => currenciesOf(signInHeader(layout.headers[index ?? -1] ?? '') ?? '')[0],
  );
  if (!debits || !credits || debits === credits) return;
  findings.ask(
    'mappings.credit',
    `is in ${credits} and the debits in ${debits}: map one side at a time, and set defaults.transactionType`,
  );
}

/** What the file says comes before the default, which then only tells one dollar from another. */
function settleCurrency(
  { layout, columns, defaults }: Draft,
  survey: Survey,
  baseCurrency: string,
  findings: Findings,
): string {
  const fallback = defaults.currency ?? layout.stated.currency ?? baseCurrency;
  if ('currency' in columns) return fallback;
  const headerSign = signInHeader(amountHeader({ layout, columns }));
  const named = currenciesOf(headerSign ?? '');
  const currency = named.includes(fallback) ? fallback : (named[0] ?? fallback);

  const signs = new Set([...survey.amounts.currencySigns, ...(headerSign ? [headerSign] : [])]);
  for (const sign of signs) {
    const meanings = currenciesOf(sign);
    const meaning = meanings.includes(currency) ? currency : meanings[0];
    if (meaning === sign && meaning === fallback) continue;
    const advice = meanings.length > 1 ? ' If that is wrong, set defaults.currency.' : '';
    findings.note(`Amounts in ${sign} are read as ${meaning}.${advice}`);
  }
  if (signs.size === 0 && !defaults.currency) {
    findings.note(`No currency is given, so it is ${currency}.`);
  }
  return currency;
}

function settleUnsigned(
  { columns, defaults }: Draft,
  survey: Survey,
  findings: Findings,
): Side | undefined {
  const { amounts, typeMarks } = survey;
  if (!('amount' in columns)) {
    if (amounts.marks.has('-')) findings.note('A negative amount among the debits is a debit.');
    return undefined;
  }
  if (!typeMarks.has('')) return undefined;
  const bySign = amounts.settleUnsigned(findings);
  const isUntold = !bySign && !('transactionType' in columns || 'transactionType' in defaults);
  if (isUntold && 'account.number' in defaults && !('direction' in { ...columns, ...defaults })) {
    findings.note(
      'Nothing tells debits from credits, so the account is the sender of every row. If that is wrong, map transactionType.',
    );
  }
  if (bySign || typeMarks.size !== 2 || typeMarks.has('word')) return bySign;
  const side = typeMarks.has('CR') ? 'DEBIT' : 'CREDIT';
  findings.note(`Only some rows are marked as a ${opposite(side)}, so each other is a ${side}.`);
  return side;
}

function settleUnit(draft: Draft, findings: Findings): 'MAJOR' {
  const header = amountHeader(draft);
  if (/kobo|(?<!per)cents|pesewas|minor/i.test(header)) {
    findings.ask(
      'amountUnit',
      `must be set to MINOR (such as kobo) or MAJOR (such as naira): "${header}" seems to be in minor units`,
    );
  }
  return 'MAJOR';
}

function amountHeader({ layout, columns }: Omit<Draft, 'defaults'>): string {
  return layout.headers[columns.amount ?? columns.debit ?? columns.credit ?? -1] ?? '';
}
