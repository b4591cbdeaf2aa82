import type { RuleAction } from '../../../../platform/database/generated/enums.js';
import type { Phrase } from '../clause.js';
import { Lexicon } from '../lexicon.js';
import { PLAIN_NUMBER, readFigure } from '../numbers.js';
import { PAYMENTS } from './kinds.js';

const MAX_SEVERITY = 100;
const IT = `(?: (?:it|them|(?:the|that|this) ${PAYMENTS}))?`;
const FOR_REVIEW = '(?:for|to) (?:manual |analyst )?review';

const ACTIONS = new Lexicon<RuleAction>([
  [`(?:(?:hold|flag|send|queue)${IT} )?${FOR_REVIEW}|(?:manual(?:ly)? )?review|hold`, 'REVIEW'],
  ['block|reject|decline|deny|stop|prevent', 'BLOCK'],
  ['challenge|(?:require )?step[ -]up|(?:require|ask for) (?:a )?liveness(?: check)?', 'CHALLENGE'],
  ['(?:(?:raise|open|create|trigger) an )?alert(?: me| us)?|(?:notify|warn) (?:me|us)', 'ALERT'],
  ['flag|detect|catch|monitor|watch for', 'ALERT'],
]);

const PARTICIPLES = new Lexicon<RuleAction>([
  [`(?:held|flagged|sent) ${FOR_REVIEW}|reviewed|held`, 'REVIEW'],
  ['blocked|rejected|declined|denied|stopped', 'BLOCK'],
  ['challenged', 'CHALLENGE'],
  ['flagged', 'ALERT'],
]);

const LEVELS = new Lexicon([
  ['critical|very high', 95],
  ['high', 85],
  ['medium|moderate', 60],
  ['low', 30],
]);

const LEVEL = `(?<level>${LEVELS.pattern})`;

function level(pattern: string): Phrase {
  return {
    pattern,
    read: ({ level: word = '' }) => ({ type: 'severity', severity: LEVELS.read(word) }),
  };
}

export const OUTCOME_PHRASES: Phrase[] = [
  {
    // "Payments where" only leads in to the scenario, which then names its own payments.
    pattern: `(?<verb>${ACTIONS.pattern})(?: (?:all |any |a )?${PAYMENTS} (?:where|when|if)|${IT})`,
    read: ({ verb = '' }) => ({ type: 'action', action: ACTIONS.read(verb) }),
  },
  {
    // Only after "be": by itself, "blocked transfers" would be a kind of payment.
    pattern: `(?:be|get) (?<verb>${PARTICIPLES.pattern})`,
    read: ({ verb = '' }) => ({ type: 'action', action: PARTICIPLES.read(verb) }),
  },
  {
    pattern: `severity(?: (?:of|is|to|score)| ?[:=])? ?(?<figure>${PLAIN_NUMBER})`,
    read: ({ figure = '' }) => {
      const severity = readFigure(figure).value;
      return severity <= MAX_SEVERITY ? { type: 'severity', severity } : undefined;
    },
  },
  level(`(?:severity|priority)(?: (?:of|is|to)| ?[:=])? ?${LEVEL}`),
  level(`(?:as )?${LEVEL}[ -](?:severity|priority)`),
  level(`as ${LEVEL}(?:[ -]risk)?`),
];
