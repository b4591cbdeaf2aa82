import { modelMeasures, modelPeak, modelSubjects } from '../../support/window-model.js';
import { WINDOW_FACTS } from '../workload/payments.js';
import { compare, groupBy } from './compare.js';

const PARTY_OF_SUBJECT = { senderOut: 'from', receiverIn: 'to' };

function toEvent({ timestamp, amount, sender, receiver }) {
  const time = Date.parse(timestamp) / 60_000;
  return { time, amount, from: sender.accountNumber, to: receiver.accountNumber };
}

function checkFact(events, { name, subject, measure, window }) {
  // Grouping only spares the model from trying every pair.
  const partyOf = (event) => event[PARTY_OF_SUBJECT[subject]];
  const byParty = groupBy(events, partyOf);
  return events.flatMap((current) => {
    const isNear = (other) => Math.abs(other.time - current.time) < window;
    const history = byParty
      .of(partyOf(current))
      .filter((other) => other.place <= current.place && isNear(other))
      .filter((other) => modelSubjects[subject](other, current));
    const expected = modelPeak(history, window, modelMeasures[measure]);
    return compare(`${name} of ${current.id}`, Number(current.facts[name]), expected);
  });
}

/** The database gives only the order of acceptance. The payments are those that were sent. */
export async function checkWindows({ sql, journal }) {
  const sent = [
    ...journal.payments.map(({ body }) => body),
    ...journal.imports.flatMap(({ rows }) => rows),
  ];
  const bodies = new Map(sent.map((body) => [body.id, body]));
  const rows = await sql(
    "SELECT external_id AS id, evaluation->'facts' AS facts FROM transactions ORDER BY sequence",
  );
  const events = rows.map((row, place) => ({ ...row, place, ...toEvent(bodies.get(row.id)) }));
  return [
    ...compare('The number of decisions', events.length, sent.length),
    ...WINDOW_FACTS.flatMap((fact) => checkFact(events, fact)),
  ];
}
