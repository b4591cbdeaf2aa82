-- CreateTable
CREATE TABLE "alert_listings" (
    "organization_id" UUID NOT NULL,
    "alert_id" UUID NOT NULL,
    "is_holding" BOOLEAN NOT NULL,
    "search_text" TEXT NOT NULL,

    CONSTRAINT "alert_listings_pkey" PRIMARY KEY ("organization_id","alert_id")
);

-- CreateIndex
CREATE INDEX "transaction_listings_stopped_idx" ON "transaction_listings"("organization_id", "final_decision", "occurred_at", "sequence") WHERE (final_decision <> 'ALLOW'::decision);

-- AddForeignKey
ALTER TABLE "alert_listings" ADD CONSTRAINT "alert_listings_organization_id_alert_id_fkey" FOREIGN KEY ("organization_id", "alert_id") REFERENCES "alerts"("organization_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "alert_listings"
SELECT alert.organization_id, alert.id,
       alert.origin = 'PAYMENT' AND payment.final_decision = 'REVIEW', payment.search_text
FROM "alerts" AS alert
JOIN "transactions" AS payment
  ON payment.organization_id = alert.organization_id AND payment.id = alert.transaction_id;

-- LIMIT keeps this one index probe an alert.
CREATE FUNCTION list_alerts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO alert_listings
  SELECT added.organization_id, added.id,
         added.origin = 'PAYMENT' AND payment.final_decision = 'REVIEW', payment.search_text
  FROM added, LATERAL (
    SELECT final_decision, search_text FROM transactions
    WHERE organization_id = added.organization_id AND id = added.transaction_id LIMIT 1
  ) AS payment;
  RETURN NULL;
END;
$$;

CREATE TRIGGER list_alerts AFTER INSERT ON "alerts"
REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION list_alerts();

-- Alerts open and payments settle under the tenant's lock, so neither can miss the other.
CREATE FUNCTION list_holding() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE alert_listings SET is_holding = (NEW.final_decision = 'REVIEW')
  WHERE organization_id = NEW.organization_id AND alert_id = (
    SELECT id FROM alerts
    WHERE organization_id = NEW.organization_id AND transaction_id = NEW.id AND origin = 'PAYMENT'
  );
  RETURN NULL;
END;
$$;

CREATE TRIGGER list_holding AFTER UPDATE ON "transactions"
FOR EACH ROW WHEN (OLD.final_decision <> NEW.final_decision)
EXECUTE FUNCTION list_holding();
