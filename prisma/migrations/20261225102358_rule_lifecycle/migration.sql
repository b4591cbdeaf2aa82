-- CreateEnum
CREATE TYPE "backtest_status" AS ENUM ('PENDING', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELED');

-- CreateEnum
CREATE TYPE "backtest_baseline" AS ENUM ('RECORDED', 'WITHOUT_RULE');

-- CreateEnum
CREATE TYPE "rule_approval_status" AS ENUM ('PENDING', 'APPROVED', 'REJECTED', 'WITHDRAWN');

-- CreateEnum
CREATE TYPE "rule_change_kind" AS ENUM ('ACTIVATE', 'REVISE', 'DEACTIVATE', 'DELETE');

-- AlterEnum
ALTER TYPE "rule_status" ADD VALUE 'SHADOW';

-- AlterTable
ALTER TABLE "organizations" ADD COLUMN     "require_rule_approval" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "rule_versions" ADD COLUMN     "restored_from" INTEGER;

-- AlterTable
ALTER TABLE "rules" ADD COLUMN     "version" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "backtests" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "rule_id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "baseline" "backtest_baseline" NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "setup" JSON NOT NULL,
    "status" "backtest_status" NOT NULL DEFAULT 'PENDING',
    "total" INTEGER NOT NULL,
    "last_sequence" BIGINT NOT NULL,
    "slices" INTEGER NOT NULL DEFAULT 0,
    "indexed_through" BIGINT NOT NULL DEFAULT 0,
    "replayed_through" BIGINT NOT NULL,
    "results" JSON NOT NULL,
    "created_by_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "backtests_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "daily_hits" (
    "organization_id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "rule_id" TEXT NOT NULL,
    "hits" INTEGER NOT NULL,

    CONSTRAINT "daily_hits_pkey" PRIMARY KEY ("organization_id","day","rule_id")
);

-- CreateTable
CREATE TABLE "shadow_hits" (
    "organization_id" UUID NOT NULL,
    "rule_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "sequence" BIGINT NOT NULL,
    "transaction_id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "decision" "decision" NOT NULL,
    "flagged" BOOLEAN NOT NULL,
    "would_decide" "decision" NOT NULL,
    "would_flag" BOOLEAN NOT NULL,

    CONSTRAINT "shadow_hits_pkey" PRIMARY KEY ("organization_id","rule_id","version","sequence")
);

-- CreateTable
CREATE TABLE "rule_approvals" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "rule_id" UUID NOT NULL,
    "kind" "rule_change_kind" NOT NULL,
    "from_version" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "rule_status" "rule_status" NOT NULL,
    "status" "rule_approval_status" NOT NULL DEFAULT 'PENDING',
    "requested_by_id" UUID NOT NULL,
    "requested_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "closed_by_id" UUID,
    "closed_at" TIMESTAMPTZ(3),
    "reason" TEXT,

    CONSTRAINT "rule_approvals_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateIndex
CREATE INDEX "backtests_organization_id_rule_id_created_at_idx" ON "backtests"("organization_id", "rule_id", "created_at");

-- CreateIndex
CREATE INDEX "rule_approvals_organization_id_requested_at_idx" ON "rule_approvals"("organization_id", "requested_at");

-- CreateIndex
CREATE UNIQUE INDEX "rule_approvals_organization_id_rule_id_key" ON "rule_approvals"("organization_id", "rule_id") WHERE (status = 'PENDING'::rule_approval_status);

-- AddForeignKey
ALTER TABLE "backtests" ADD CONSTRAINT "backtests_created_by_id_fkey" FOREIGN KEY ("created_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_versions" ADD CONSTRAINT "rule_versions_created_by_id_fkey" FOREIGN KEY ("created_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_approvals" ADD CONSTRAINT "rule_approvals_organization_id_rule_id_fkey" FOREIGN KEY ("organization_id", "rule_id") REFERENCES "rules"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_approvals" ADD CONSTRAINT "rule_approvals_organization_id_rule_id_version_fkey" FOREIGN KEY ("organization_id", "rule_id", "version") REFERENCES "rule_versions"("organization_id", "rule_id", "version") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_approvals" ADD CONSTRAINT "rule_approvals_requested_by_id_fkey" FOREIGN KEY ("requested_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_approvals" ADD CONSTRAINT "rule_approvals_closed_by_id_fkey" FOREIGN KEY ("closed_by_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "rule_versions"
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Counts the hits of the payments that are stored already.
WITH zones AS MATERIALIZED (
  SELECT o."id", coalesce(known."name", 'UTC') AS "zone"
  FROM "organizations" o LEFT JOIN pg_timezone_names known ON known."name" = o."timezone"
)
INSERT INTO "daily_hits" ("organization_id", "day", "rule_id", "hits")
SELECT t."organization_id", (t."occurred_at" AT TIME ZONE zones."zone")::date, hit ->> 'ruleId', count(*)
FROM "transactions" t
JOIN zones ON zones."id" = t."organization_id",
json_array_elements(t."evaluation" -> 'hits') AS hit
GROUP BY 1, 2, 3;
