/** `FALSE_POSITIVE` gives `false positive`. */
export function inWords(constant: string): string {
  return constant.toLowerCase().replaceAll('_', ' ');
}
