const DIGIT_FOR: Record<string, string> = { O: '0', Q: '0', I: '1', Z: '2', S: '5', B: '8' };
const LETTER_FOR: Record<string, string> = { 0: 'O', 1: 'I', 2: 'Z', 5: 'S', 8: 'B' };

/** For upper-case text where only digits can stand. */
export function asDigits(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => DIGIT_FOR[letter] ?? letter);
}

/** For text where only letters can stand. */
export function asLetters(text: string): string {
  return text.replace(/\d/g, (digit) => LETTER_FOR[digit] ?? digit);
}

/** Makes the pairs that many fonts draw alike equal. */
export function foldLookAlikes(text: string): string {
  return text.replaceAll('O', '0').replaceAll('I', '1');
}
