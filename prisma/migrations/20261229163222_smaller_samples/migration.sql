-- Postgres analyses a table each time that it grows by a tenth. With the default sample of 30,000
-- rows, that took a core from decisions for seconds at a time. This makes the sample 6,000.
-- The largest target of a table's columns counts, so one that is added later needs the same.
DO $$
DECLARE
  target record;
BEGIN
  FOR target IN
    SELECT attrelid::regclass AS table_name, attname AS column_name FROM pg_attribute
    WHERE attnum > 0 AND NOT attisdropped AND attrelid = ANY (
      ARRAY['transactions', 'transaction_listings', 'history_entries', 'idempotency_records']::regclass[]
    )
  LOOP
    EXECUTE format('ALTER TABLE %s ALTER COLUMN %I SET STATISTICS 20', target.table_name, target.column_name);
  END LOOP;
END;
$$;
