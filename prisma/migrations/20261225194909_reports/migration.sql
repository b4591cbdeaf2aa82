-- Changing a column's type to itself fills it in one pass, and leaves no dead rows behind.
ALTER TABLE "transactions" ADD COLUMN "direction" TEXT NOT NULL DEFAULT 'UNKNOWN';
ALTER TABLE "transactions" ALTER COLUMN "direction" TYPE TEXT USING coalesce(payload->>'direction', 'UNKNOWN');

ALTER TABLE "alerts"
ADD COLUMN "channel" TEXT,
ADD COLUMN "closed_at" TIMESTAMPTZ(3),
ADD COLUMN "direction" TEXT,
ADD COLUMN "occurred_at" TIMESTAMPTZ(3),
ADD COLUMN "priority" "priority";

-- Filling these in is no change that a live stream should tell of.
ALTER TABLE "alerts" DISABLE TRIGGER renew_revision;

UPDATE "alerts" AS alert
SET occurred_at = CASE origin WHEN 'PAYMENT' THEN payment.occurred_at ELSE alert.created_at END,
    channel = CASE origin WHEN 'PAYMENT' THEN payment.channel END,
    direction = CASE origin WHEN 'PAYMENT' THEN payment.direction END,
    priority = (enum_range(NULL::priority))[
      1 + width_bucket(coalesce((findings->>'riskScore')::float8, risk_score), '{30,60,85}'::float8[])
    ],
    closed_at = CASE WHEN status IN ('RESOLVED', 'FALSE_POSITIVE') THEN (
      SELECT max(entry.created_at) FROM "audit_entries" AS entry
      WHERE entry.organization_id = alert.organization_id AND entry.target_id = alert.id::text
        AND entry.action = 'alert.status_changed'
    ) END
FROM "transactions" AS payment
WHERE payment.organization_id = alert.organization_id AND payment.id = alert.transaction_id;

ALTER TABLE "alerts" ENABLE TRIGGER renew_revision;
ALTER TABLE "alerts" ALTER COLUMN "occurred_at" SET NOT NULL, ALTER COLUMN "priority" SET NOT NULL;

-- CreateTable
CREATE TABLE "report_totals" (
    "organization_id" UUID NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "channel" TEXT NOT NULL,
    "direction" TEXT NOT NULL,
    "rule_family" TEXT NOT NULL,
    "decision" "decision" NOT NULL,
    "final_decision" "decision" NOT NULL,
    "flagged" BOOLEAN NOT NULL,
    "currency" TEXT NOT NULL,
    "converted_to" TEXT NOT NULL,
    "payments" INTEGER NOT NULL,
    "amount_minor" DECIMAL(38,0) NOT NULL,
    "converted_minor" DECIMAL(60,0) NOT NULL,

    CONSTRAINT "report_totals_pkey" PRIMARY KEY ("organization_id","starts_at","channel","direction","rule_family","decision","final_decision","flagged","currency","converted_to")
);

-- CreateTable
CREATE TABLE "report_cursors" (
    "organization_id" UUID NOT NULL,
    "counted_through" BIGINT NOT NULL,

    CONSTRAINT "report_cursors_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "report_corrections" (
    "organization_id" UUID NOT NULL,
    "sequence" BIGINT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "sign" INTEGER NOT NULL,
    "final_decision" "decision" NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "base_amount_minor" DECIMAL(38,0),
    "base_currency" TEXT NOT NULL,

    CONSTRAINT "report_corrections_pkey" PRIMARY KEY ("organization_id","sequence","position")
);

-- CreateIndex
CREATE INDEX "alerts_organization_id_occurred_at_idx" ON "alerts"("organization_id", "occurred_at");

-- CreateIndex
CREATE INDEX "case_events_organization_id_type_created_at_idx" ON "case_events"("organization_id", "type", "created_at");

CREATE FUNCTION note_report_correction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO report_corrections
    (organization_id, sequence, sign, final_decision, amount_minor, base_amount_minor, base_currency)
  VALUES
    (OLD.organization_id, OLD.sequence, -1, OLD.final_decision, OLD.amount_minor, OLD.base_amount_minor, OLD.base_currency),
    (NEW.organization_id, NEW.sequence, 1, NEW.final_decision, NEW.amount_minor, NEW.base_amount_minor, NEW.base_currency);
  RETURN NULL;
END;
$$;

CREATE TRIGGER note_report_correction AFTER UPDATE ON "transactions"
FOR EACH ROW WHEN (
  (OLD.final_decision, OLD.amount_minor, OLD.base_amount_minor, OLD.base_currency) IS DISTINCT FROM
  (NEW.final_decision, NEW.amount_minor, NEW.base_amount_minor, NEW.base_currency)
)
EXECUTE FUNCTION note_report_correction();
