import type { ListedName } from '../../../../listed-party.js';
import { splitValues } from '../../parties/text.js';

// It looks only as far as a name can be long, or many semicolons would take quadratic time.
const SEMICOLON_OUTSIDE_BRACKETS = /;(?![^(]{0,500}\))/;
const ENDS_IN_BRACKETS = /^([^(]+)\((.+)\)$/;
const SCRIPT_LABEL = /^[^:]*script:\s*/i;
const NON_LATIN_LETTER = /(?!\p{Script=Latin})\p{Letter}/u;
const ACRONYM = /^[A-Z][A-Z-]+$/;
const REMARK = /^[a-z]+( [a-z]|$)/;

/** One alias field may hold several names, with spellings, an acronym or a remark in brackets. */
export function splitUnAlias(field: string, kind: ListedName['kind']): ListedName[] {
  return splitValues(field, SEMICOLON_OUTSIDE_BRACKETS).flatMap((text) => unbracket(text, kind));
}

function unbracket(text: string, kind: ListedName['kind']): ListedName[] {
  const [, name = '', bracketed = ''] = ENDS_IN_BRACKETS.exec(text) ?? [];
  if (NON_LATIN_LETTER.test(name) !== NON_LATIN_LETTER.test(bracketed)) {
    const spellings = splitValues(bracketed.replace(SCRIPT_LABEL, ''));
    const names = [name, ...spellings.filter((spelling) => !REMARK.test(spelling))];
    return names.map((spelling) => ({ text: spelling, kind }));
  }
  if (ACRONYM.test(bracketed)) {
    return [
      { text: name, kind },
      { text: bracketed, kind: 'weak' },
    ];
  }
  return [{ text: REMARK.test(bracketed) ? name : text, kind }];
}
