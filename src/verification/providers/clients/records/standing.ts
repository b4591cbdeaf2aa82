const ENDED =
  /^(inactive|not.active|struck.off|dissolved|delisted|wound.up|removed|resigned|ceased|deceased)$/i;

/** Whether the status of a company or an affiliate means active. Undefined if it is not plain. */
export function isActiveStatus(status = ''): boolean | undefined {
  if (/^active$/i.test(status)) return true;
  return ENDED.test(status) ? false : undefined;
}
