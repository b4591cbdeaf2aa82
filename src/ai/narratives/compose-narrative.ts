import type { Decision } from '../../platform/database/generated/enums.js';
import type { NarrativeFacts, NarrativeParty, Reason } from './narrative-facts.js';

const OUTCOMES: Record<Decision, string> = {
  ALLOW: 'allowed it',
  CHALLENGE: 'held it until the customer could pass an identity check',
  REVIEW: 'held it for review by an analyst',
  BLOCK: 'blocked it',
};

const CHANNELS = new Map([
  ['USSD', 'by USSD'],
  ['POS', 'at a POS terminal'],
  ['WEB', 'on the web'],
  ['MOBILE', 'through the mobile channel'],
  ['TRANSFER', 'by bank transfer'],
  ['BANK_TRANSFER', 'by bank transfer'],
  ['ATM', 'at an ATM'],
  ['CARD', 'by card'],
  ['MOBILE_MONEY', 'by mobile money'],
]);

/** Who, what, when and why, in paragraphs. It states the facts and concludes nothing from them. */
export function composeNarrative(facts: NarrativeFacts): string {
  const paragraphs = [whatHappened(facts), whyItWasDecided(facts), whatElseWasSeen(facts)];
  return paragraphs.filter(Boolean).join('\n\n');
}

function whatHappened(facts: NarrativeFacts): string {
  const { time, amount, channel, sender, receiver } = facts;
  const how = CHANNELS.get(channel.toUpperCase()) ?? `through the ${channel} channel`;
  const opening = time ? `On ${time}, a payment` : 'A payment';
  const parties = `from ${describeParty(sender)} to ${describeParty(receiver)}`;
  return [
    `${opening} of ${amount} was requested ${how}, ${parties}.`,
    `Its reference is ${facts.reference}.`,
    ...whereFrom(facts),
  ].join(' ');
}

function describeParty({ name, account, customerId }: NarrativeParty): string {
  const details = [account && `account ${account}`, customerId && `customer ${customerId}`];
  const listed = details.filter(Boolean).join(', ');
  return name ? `${name} (${listed})` : listed;
}

function whereFrom({ device, ipAddress, location }: NarrativeFacts): string[] {
  const sources = [device && `device ${device}`, ipAddress && `IP address ${ipAddress}`];
  const source = sources.filter(Boolean).join(' at ');
  if (!source) return location ? [`Its location was given as ${location}.`] : [];
  return [`It came from ${source}${location ? `, located in ${location}` : ''}.`];
}

function whyItWasDecided({ decision, riskScore, reasons }: NarrativeFacts): string {
  const outcome = `Monitoring scored the payment ${riskScore} out of 100 for risk and ${OUTCOMES[decision]}.`;
  if (reasons.length === 0) return `${outcome} No rule or control fired.`;
  const findings = reasons.map((reason, index) =>
    describeReason(leadIn(index, reasons.length), reason),
  );
  return [outcome, ...findings].join(' ');
}

function leadIn(index: number, count: number): string {
  if (count === 1) return 'The only finding';
  if (index === 0) return `The most serious of ${count} findings`;
  return index === count - 1 && count > 2 ? 'The last' : 'The next';
}

function describeReason(lead: string, { name, severity, explanation }: Reason): string {
  const finding = name ? `was “${name}”, with severity ${severity}` : `had severity ${severity}`;
  return `${lead} ${finding}: ${asSentence(explanation)}`;
}

function whatElseWasSeen({ observations, reasons }: NarrativeFacts): string {
  const told = new Set(reasons.map(({ explanation }) => explanation));
  const others = observations.filter(({ explanation }) => !told.has(explanation));
  if (others.length === 0) return '';
  const sentences = others.map(({ explanation }) => asSentence(explanation));
  return ['The following was also noted.', ...sentences].join(' ');
}

function asSentence(text: string): string {
  const trimmed = text.trim();
  return /[.!?]$/.test(trimmed) ? trimmed : `${trimmed}.`;
}
