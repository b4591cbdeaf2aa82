-- CreateEnum
CREATE TYPE "subject_type" AS ENUM ('individual', 'business');

-- CreateEnum
CREATE TYPE "verdict" AS ENUM ('approve', 'review', 'reject');

-- CreateEnum
CREATE TYPE "risk_level" AS ENUM ('low', 'medium', 'high');

-- CreateEnum
CREATE TYPE "verification_status" AS ENUM ('pending', 'in_review', 'completed', 'expired');

-- CreateEnum
CREATE TYPE "flow_mode" AS ENUM ('api', 'hosted', 'embedded');

-- CreateEnum
CREATE TYPE "ledger_entry_type" AS ENUM ('funding', 'reserve', 'capture', 'release');

-- CreateEnum
CREATE TYPE "hold_status" AS ENUM ('reserved', 'captured', 'released');

-- CreateEnum
CREATE TYPE "funding_status" AS ENUM ('pending', 'confirmed', 'cancelled');

-- AlterTable
ALTER TABLE "organizations" ADD COLUMN     "link_identity" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "ownership_threshold_percent" DOUBLE PRECISION NOT NULL DEFAULT 5;

-- CreateTable
CREATE TABLE "subjects" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "environment" "environment" NOT NULL,
    "type" "subject_type" NOT NULL,
    "external_ref" TEXT,
    "country_code" TEXT NOT NULL,
    "name" TEXT,
    "date_of_birth" TEXT,
    "confirmed" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "bvn" TEXT,
    "nin" TEXT,
    "registration" TEXT,
    "business" JSONB,
    "parties" JSONB NOT NULL DEFAULT '{}',
    "heard_entries" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "standing" JSONB NOT NULL DEFAULT '{}',
    "recommendation" "verdict",
    "risk_score" DOUBLE PRECISION,
    "risk_level" "risk_level",
    "sanctions_hit" BOOLEAN NOT NULL DEFAULT false,
    "pep_hit" BOOLEAN NOT NULL DEFAULT false,
    "activity" JSONB NOT NULL DEFAULT '{}',
    "latest_verification_id" TEXT,
    "latest_verification_at" TIMESTAMPTZ(3),
    "verification_status" TEXT,
    "requested_checks" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "document_types" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "subjects_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "risk_assessments" (
    "organization_id" UUID NOT NULL,
    "subject_id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "score" DOUBLE PRECISION NOT NULL,
    "level" "risk_level" NOT NULL,
    "decision" "verdict" NOT NULL,
    "explanations" JSONB NOT NULL,
    "source_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "risk_assessments_pkey" PRIMARY KEY ("organization_id","subject_id","position")
);

-- CreateTable
CREATE TABLE "subject_events" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "subject_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "report" TEXT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "subject_events_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "verifications" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "environment" "environment" NOT NULL,
    "subject_id" TEXT NOT NULL,
    "country_code" TEXT NOT NULL,
    "client_reference" TEXT,
    "search_text" TEXT NOT NULL,
    "on_list_change" BOOLEAN NOT NULL DEFAULT false,
    "consent" JSONB,
    "input" TEXT NOT NULL,
    "status" "verification_status" NOT NULL DEFAULT 'pending',
    "decision" "verdict" NOT NULL DEFAULT 'review',
    "risk_score" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "risk_level" "risk_level" NOT NULL DEFAULT 'low',
    "explanations" JSONB NOT NULL DEFAULT '[]',
    "review" JSONB,
    "first_answer" TEXT,
    "audit_ref" TEXT NOT NULL,
    "session_id" TEXT,
    "flow_mode" "flow_mode",
    "expires_at" TIMESTAMPTZ(3),
    "due_at" TIMESTAMPTZ(3),
    "running_until" TIMESTAMPTZ(3),
    "runs" INTEGER NOT NULL DEFAULT 0,
    "interruptions" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "verifications_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "verification_checks" (
    "organization_id" UUID NOT NULL,
    "verification_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "outcome" JSONB NOT NULL,
    "hold_id" TEXT,
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "verification_checks_pkey" PRIMARY KEY ("organization_id","verification_id","type")
);

-- CreateTable
CREATE TABLE "provider_accounts" (
    "organization_id" UUID NOT NULL,
    "provider" TEXT NOT NULL,
    "credentials" TEXT NOT NULL,
    "base_url" TEXT,
    "paths" JSONB NOT NULL,
    "timeout_ms" INTEGER NOT NULL,
    "last_outage" TEXT,
    "last_outage_at" TIMESTAMPTZ(3),
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "provider_accounts_pkey" PRIMARY KEY ("organization_id","provider")
);

-- CreateTable
CREATE TABLE "provider_routes" (
    "organization_id" UUID NOT NULL,
    "lookup" TEXT NOT NULL,
    "providers" TEXT[],

    CONSTRAINT "provider_routes_pkey" PRIMARY KEY ("organization_id","lookup")
);

-- CreateTable
CREATE TABLE "wallet_accounts" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "available_minor" BIGINT NOT NULL DEFAULT 0,
    "reserved_minor" BIGINT NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "wallet_accounts_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "ledger_entries" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "currency" TEXT NOT NULL,
    "entry_type" "ledger_entry_type" NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "available_change_minor" BIGINT NOT NULL,
    "reserved_change_minor" BIGINT NOT NULL,
    "source_id" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ledger_entries_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "wallet_holds" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "description" TEXT NOT NULL,
    "status" "hold_status" NOT NULL DEFAULT 'reserved',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "wallet_holds_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "funding_intents" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "reference" TEXT,
    "status" "funding_status" NOT NULL DEFAULT 'pending',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "funding_intents_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "prices" (
    "id" TEXT NOT NULL,
    "country_code" TEXT NOT NULL,
    "check_type" TEXT NOT NULL,
    "subject_type" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "price_minor" BIGINT NOT NULL,

    CONSTRAINT "prices_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "subjects_organization_id_bvn_idx" ON "subjects"("organization_id", "bvn") WHERE (bvn IS NOT NULL);

-- CreateIndex
CREATE INDEX "subjects_organization_id_nin_idx" ON "subjects"("organization_id", "nin") WHERE (nin IS NOT NULL);

-- CreateIndex
CREATE INDEX "subjects_organization_id_registration_idx" ON "subjects"("organization_id", "registration") WHERE (registration IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "subjects_organization_id_environment_external_ref_type_key" ON "subjects"("organization_id", "environment", "external_ref", "type");

-- CreateIndex
CREATE INDEX "subject_events_organization_id_subject_id_occurred_at_idx" ON "subject_events"("organization_id", "subject_id", "occurred_at");

-- CreateIndex
CREATE INDEX "verifications_organization_id_created_at_idx" ON "verifications"("organization_id", "created_at");

-- CreateIndex
CREATE INDEX "verifications_organization_id_status_created_at_idx" ON "verifications"("organization_id", "status", "created_at");

-- CreateIndex
CREATE INDEX "verifications_organization_id_subject_id_idx" ON "verifications"("organization_id", "subject_id");

-- CreateIndex
CREATE INDEX "verifications_due_at_idx" ON "verifications"("due_at") WHERE (due_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "verifications_running_until_idx" ON "verifications"("running_until") WHERE (running_until IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "verifications_organization_id_session_id_key" ON "verifications"("organization_id", "session_id");

-- CreateIndex
CREATE UNIQUE INDEX "verification_checks_organization_id_hold_id_key" ON "verification_checks"("organization_id", "hold_id");

-- CreateIndex
CREATE UNIQUE INDEX "wallet_accounts_organization_id_currency_key" ON "wallet_accounts"("organization_id", "currency");

-- CreateIndex
CREATE INDEX "ledger_entries_organization_id_position_idx" ON "ledger_entries"("organization_id", "position");

-- CreateIndex
CREATE UNIQUE INDEX "ledger_entries_organization_id_source_id_entry_type_key" ON "ledger_entries"("organization_id", "source_id", "entry_type");

-- CreateIndex
CREATE UNIQUE INDEX "funding_intents_id_key" ON "funding_intents"("id");

-- CreateIndex
CREATE INDEX "funding_intents_organization_id_created_at_idx" ON "funding_intents"("organization_id", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "prices_country_code_check_type_subject_type_key" ON "prices"("country_code", "check_type", "subject_type");

-- CreateIndex
CREATE INDEX "transactions_organization_id_customer_id_sequence_idx" ON "transactions"("organization_id", "customer_id", "sequence");

-- AddForeignKey
ALTER TABLE "verifications" ADD CONSTRAINT "verifications_organization_id_subject_id_fkey" FOREIGN KEY ("organization_id", "subject_id") REFERENCES "subjects"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "verification_checks" ADD CONSTRAINT "verification_checks_organization_id_verification_id_fkey" FOREIGN KEY ("organization_id", "verification_id") REFERENCES "verifications"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "verification_checks" ADD CONSTRAINT "verification_checks_organization_id_hold_id_fkey" FOREIGN KEY ("organization_id", "hold_id") REFERENCES "wallet_holds"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "wallet_accounts"
ADD CONSTRAINT "never_overdrawn" CHECK ("available_minor" >= 0 AND "reserved_minor" >= 0);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_entries"
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
