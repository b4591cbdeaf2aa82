-- CreateTable
CREATE TABLE "transaction_listings" (
    "organization_id" UUID NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "sequence" BIGINT NOT NULL,
    "decision" "decision" NOT NULL,
    "final_decision" "decision" NOT NULL,
    "flagged" BOOLEAN NOT NULL,
    "channel" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "import_id" UUID,
    "search_text" TEXT NOT NULL,

    CONSTRAINT "transaction_listings_pkey" PRIMARY KEY ("organization_id","occurred_at","sequence")
);

INSERT INTO "transaction_listings"
SELECT organization_id, occurred_at, sequence, decision, final_decision, flagged, channel,
       direction, import_id, search_text
FROM "transactions";

CREATE FUNCTION list_transactions() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO transaction_listings
  SELECT organization_id, occurred_at, sequence, decision, final_decision, flagged, channel,
         direction, import_id, search_text
  FROM added;
  RETURN NULL;
END;
$$;

CREATE TRIGGER list_transactions AFTER INSERT ON "transactions"
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION list_transactions();

-- Of the listed columns, only this one ever changes.
CREATE FUNCTION list_final_decision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE transaction_listings SET final_decision = NEW.final_decision
  WHERE organization_id = NEW.organization_id
    AND occurred_at = NEW.occurred_at AND sequence = NEW.sequence;
  RETURN NULL;
END;
$$;

CREATE TRIGGER list_final_decision AFTER UPDATE ON "transactions"
FOR EACH ROW WHEN (OLD.final_decision <> NEW.final_decision)
EXECUTE FUNCTION list_final_decision();

-- History is read from the index alone, which needs its pages to have been vacuumed. The default
-- waits until the table has grown by a fifth.
ALTER TABLE "history_entries" SET (autovacuum_vacuum_insert_scale_factor = 0.02);
