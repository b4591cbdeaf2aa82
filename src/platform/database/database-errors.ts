import { codeOf, messageOf } from '../operator-error.js';

const NETWORK = /^E(CONN(REFUSED|RESET)|PIPE|TIMEDOUT|NOENT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/;
// Connection failures, exhausted resources, shutdowns, timeouts, deadlocks and a read-only standby.
const POSTGRES = /^(08...|53...|57P0.|40P01|25P03|55P03|25006)$/;
const PRISMA = /^P(1001|1002|1008|1017|2024|2028|2034|2037)$/;
// Behind Prisma's one code for any raw query that fails.
const ADAPTER = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$/;
// The driver gives these no code.
const DRIVER = /Connection terminated|timeout exceeded when trying to connect|not queryable/;

/** Whether the database could not be used at all, so that the same request may work later. */
export function isDatabaseUnavailable(error: unknown): boolean {
  const cause = causeBehind(error);
  const codes = [codeOf(error), cause?.originalCode, cause?.kind].filter(
    (code) => code !== undefined,
  );
  const known = [NETWORK, POSTGRES, PRISMA, ADAPTER];
  return (
    codes.some((code) => known.some((pattern) => pattern.test(code))) ||
    DRIVER.test(messageOf(error))
  );
}

interface AdapterError {
  cause?: { originalCode?: string; kind?: string };
}

function causeBehind(error: unknown): AdapterError['cause'] {
  const wrapper = error as (AdapterError & { meta?: { driverAdapterError?: AdapterError } }) | null;
  return (wrapper?.meta?.driverAdapterError ?? wrapper)?.cause;
}
