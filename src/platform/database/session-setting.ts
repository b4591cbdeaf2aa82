const OPTIONS_PARAMETER = /(?<=[?&])options=[^&]*&?/;

/**
 * A pool's address, with a `name=value` that each of its sessions must have. The driver lets the
 * URL's own `options` replace the pool's, so they are taken out of the URL and put before it.
 */
export function withSessionSetting(
  url: string,
  setting: string,
): { connectionString: string; options: string } {
  const given = new URLSearchParams(OPTIONS_PARAMETER.exec(url)?.[0]).get('options');
  return {
    connectionString: url.replace(OPTIONS_PARAMETER, ''),
    options: given ? `${given} -c ${setting}` : `-c ${setting}`,
  };
}
