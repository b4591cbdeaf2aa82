import { fixed, type Phrase } from '../clause.js';

/** Words that can be left out of any scenario without changing it. "Or" is not one of them. */
const FILLERS = [
  '(?:(?:create|make|add|build|write|draft) |i (?:want|need) )?an? (?:new )?rule(?: to)?',
  'please|i (?:want|need) to|if|when(?:ever)?|where|then|there|that|which|who|whose|it|their|its',
  'an?|the|any|all|every|each|only|(?:a )?single|individual|apiece',
  'is|are|was|were|be|being|has|have|having|does|do|should|must',
  'of|with|for|on|by|via|as suspicious|as fraud',
  'made|makes?|making|done|occurs?|occurring|happens?|happening|goes|going|comes|coming',
  'sent|paid|moves?|initiate[sd]?|performs?|uses?|used',
  'amounts?|valued? at|value|worth|money|funds',
];

export const CONNECTIVE_PHRASES: Phrase[] = [
  fixed("not|non-?|neither|(?:is|are|does|do)n't|outside(?: of)?", { type: 'not' }),
  fixed('except(?: for)?|excluding|exclude|unless|other than|apart from', { type: 'except' }),
  fixed('and|but|,|&', { type: 'and' }),
  ...FILLERS.map((pattern) => fixed(pattern, { type: 'filler' })),
  fixed('[.:;!()"]|- ', { type: 'filler' }),
];
