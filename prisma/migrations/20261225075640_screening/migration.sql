-- CreateEnum
CREATE TYPE "alert_origin" AS ENUM ('PAYMENT', 'LIST_CHANGE');

-- CreateEnum
CREATE TYPE "load_status" AS ENUM ('LOADING', 'APPLIED', 'UNCHANGED', 'REFUSED');

-- CreateEnum
CREATE TYPE "own_entry_type" AS ENUM ('NAME', 'ACCOUNT', 'BVN', 'DEVICE', 'IP_ADDRESS', 'WALLET');

-- CreateEnum
CREATE TYPE "listed_side" AS ENUM ('SENDER', 'RECEIVER', 'BOTH');

-- DropIndex
DROP INDEX "alerts_organization_id_transaction_id_key";

-- AlterTable
ALTER TABLE "alerts" ADD COLUMN     "findings" JSONB,
ADD COLUMN     "origin" "alert_origin" NOT NULL DEFAULT 'PAYMENT',
ADD COLUMN     "watchlist_hits" JSONB;

-- AlterTable
ALTER TABLE "organizations" ADD COLUMN     "pep_screening" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "sanctions_screening" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "wallet_screening" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "screening_lists" (
    "key" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "entry_count" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "published_at" TIMESTAMPTZ(3),
    "fresh_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "screening_lists_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "list_loads" (
    "id" UUID NOT NULL,
    "list_key" TEXT,
    "source" TEXT NOT NULL,
    "status" "load_status" NOT NULL,
    "version" INTEGER,
    "reason" TEXT,
    "notes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "entry_count" INTEGER NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL DEFAULT 0,
    "changed" INTEGER NOT NULL DEFAULT 0,
    "removed" INTEGER NOT NULL DEFAULT 0,
    "started_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "list_loads_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "list_entries" (
    "id" UUID NOT NULL,
    "list_key" TEXT NOT NULL,
    "external_id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "party" JSONB NOT NULL,
    "load_id" UUID NOT NULL,
    "added_in" INTEGER,
    "removed_in" INTEGER,
    "replaces" BOOLEAN NOT NULL,
    "replaced" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "list_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "list_holders" (
    "instance_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "list_holders_pkey" PRIMARY KEY ("instance_id")
);

-- CreateTable
CREATE TABLE "list_downloads" (
    "list_key" TEXT NOT NULL,
    "next_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "list_downloads_pkey" PRIMARY KEY ("list_key")
);

-- CreateTable
CREATE TABLE "own_entries" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "type" "own_entry_type" NOT NULL,
    "value" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "bank_code" TEXT,
    "side" "listed_side" NOT NULL,
    "action" "rule_action" NOT NULL,
    "reason" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3),
    "created_by" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "removed_at" TIMESTAMPTZ(3),

    CONSTRAINT "own_entries_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "dispositions" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "customer_id" TEXT NOT NULL,
    "screened_name" TEXT NOT NULL,
    "list" TEXT NOT NULL,
    "listed_name" TEXT NOT NULL,
    "source_id" TEXT NOT NULL,
    "reason" TEXT,
    "cleared_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "dispositions_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "rescreen_marks" (
    "organization_id" UUID NOT NULL,
    "sanctions_version" INTEGER NOT NULL DEFAULT 0,
    "pep_version" INTEGER NOT NULL DEFAULT 0,
    "own_revision" INTEGER NOT NULL DEFAULT 0,
    "leased_until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rescreen_marks_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "known_customers" (
    "organization_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "sequence" BIGINT NOT NULL,
    "customer_id" TEXT NOT NULL,
    "is_inbound" BOOLEAN NOT NULL,
    "party" JSONB NOT NULL,

    CONSTRAINT "known_customers_pkey" PRIMARY KEY ("organization_id","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "list_loads_version_key" ON "list_loads"("version");

-- CreateIndex
CREATE INDEX "list_loads_list_key_started_at_idx" ON "list_loads"("list_key", "started_at");

-- CreateIndex
CREATE INDEX "list_entries_list_key_external_id_idx" ON "list_entries"("list_key", "external_id");

-- CreateIndex
CREATE INDEX "list_entries_load_id_idx" ON "list_entries"("load_id");

-- CreateIndex
CREATE INDEX "list_entries_removed_in_idx" ON "list_entries"("removed_in") WHERE (removed_in IS NOT NULL);

-- CreateIndex
CREATE INDEX "own_entries_organization_id_revision_id_idx" ON "own_entries"("organization_id", "revision", "id");

-- CreateIndex
CREATE INDEX "own_entries_organization_id_key_idx" ON "own_entries"("organization_id", "key");

-- CreateIndex
CREATE INDEX "dispositions_organization_id_created_at_idx" ON "dispositions"("organization_id", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "dispositions_organization_id_key_key" ON "dispositions"("organization_id", "key");

-- CreateIndex
CREATE INDEX "known_customers_organization_id_sequence_idx" ON "known_customers"("organization_id", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "alerts_organization_id_transaction_id_key" ON "alerts"("organization_id", "transaction_id") WHERE (origin = 'PAYMENT'::alert_origin);
