/** `+234 803 000 0000`, `2348030000000` and `8030000000` are all `08030000000`. */
export function nationalPhone(text: string): string | undefined {
  const digits = /^(?:(?:\+|00)?234)?0?([1-9]\d{9})$/.exec(text.replace(/[\s().-]/g, ''))?.[1];
  return digits && `0${digits}`;
}
