// PGlite is one Postgres session that all connections take turns on. An open transaction blocks
// everyone, session settings are shared, NOTIFY never arrives, and nothing is flushed to disk.

/** A second connection would only wait for the first. */
export const PGLITE_POOL = { max: 1, connectionTimeoutMillis: 30_000 } as const;

/** BullMQ sets its schema per connection, which a shared session ignores. */
export const PGLITE_SESSION_SETUP = "SET search_path = public, bullmq; SET TimeZone = 'UTC'";

/** With no NOTIFY, workers poll. */
export const PGLITE_POLL_SECONDS = 0.2;
