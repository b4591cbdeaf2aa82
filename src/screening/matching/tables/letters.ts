function pairUp(from: string, to: string): Map<string, string> {
  return new Map([...from].map((letter, index) => [letter, to.charAt(index)]));
}

const CYRILLIC = 'АВЕКМНОРСТУХаеорсухкІЈЅіјѕԁһ';
const CYRILLIC_TWINS = 'ABEKMHOPCTYXaeopcyxkIJSijsdh';
const GREEK = 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυ';
const GREEK_TWINS = 'ABEZHIKMNOPTYXaikvopu';

export const LATIN_LOOK_ALIKES = pairUp(CYRILLIC + GREEK, CYRILLIC_TWINS + GREEK_TWINS);
export const CYRILLIC_LOOK_ALIKES = pairUp(CYRILLIC_TWINS, CYRILLIC);

/** Arabic, Hebrew and Korean letters that `any-ascii` drops, or spells otherwise than names do. */
export const LETTER_SPELLINGS = new Map([
  ...pairUp('اأآٱعةىإئؤ', 'aaaaaaaiyw'),
  ...pairUp('ضظذ', 'dzz'),
  ...pairUp('אעובח', 'aawbh'),
  ['이', 'li'],
]);
