-- CreateEnum
CREATE TYPE "filing_kind" AS ENUM ('STR', 'CTR', 'FTR');

-- CreateEnum
CREATE TYPE "filing_status" AS ENUM ('GENERATED', 'SUBMITTED', 'ACCEPTED', 'REJECTED');

-- CreateTable
CREATE TABLE "filing_settings" (
    "organization_id" UUID NOT NULL,
    "entered" JSONB NOT NULL,

    CONSTRAINT "filing_settings_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "filing_schemas" (
    "organization_id" UUID NOT NULL,
    "file_name" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "code_lists" JSONB NOT NULL,
    "uploaded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "filing_schemas_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "filing_parties" (
    "organization_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "details" TEXT NOT NULL,

    CONSTRAINT "filing_parties_pkey" PRIMARY KEY ("organization_id","key")
);

-- CreateTable
CREATE TABLE "filing_drafts" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "context" TEXT NOT NULL,
    "suspicion_confirmed_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "filing_drafts_pkey" PRIMARY KEY ("organization_id","case_id")
);

-- CreateTable
CREATE TABLE "filings" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "reference" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "superseded" BOOLEAN NOT NULL DEFAULT false,
    "kind" "filing_kind" NOT NULL,
    "report_code" TEXT NOT NULL,
    "case_id" UUID,
    "transaction_ids" UUID[],
    "status" "filing_status" NOT NULL DEFAULT 'GENERATED',
    "history" JSONB NOT NULL,
    "xml" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "content_sha256" TEXT NOT NULL,
    "schema_sha256" TEXT,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "filings_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "reported_payments" (
    "organization_id" UUID NOT NULL,
    "transaction_id" UUID NOT NULL,
    "reference" TEXT NOT NULL,

    CONSTRAINT "reported_payments_pkey" PRIMARY KEY ("organization_id","transaction_id")
);

-- CreateTable
CREATE TABLE "filing_warnings" (
    "organization_id" UUID NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "filing_warnings_pkey" PRIMARY KEY ("organization_id","key")
);

-- CreateIndex
CREATE INDEX "filings_organization_id_created_at_idx" ON "filings"("organization_id", "created_at");

-- CreateIndex
CREATE INDEX "filings_organization_id_case_id_idx" ON "filings"("organization_id", "case_id");

-- CreateIndex
CREATE UNIQUE INDEX "filings_organization_id_reference_version_key" ON "filings"("organization_id", "reference", "version");

-- CreateIndex
CREATE INDEX "reported_payments_organization_id_reference_idx" ON "reported_payments"("organization_id", "reference");

-- CreateIndex
CREATE INDEX "transactions_reportable_idx" ON "transactions"("organization_id", "occurred_at") WHERE (base_amount_minor IS NULL) OR ((evaluation)::text ~~ '%"ruleId":"reportable_%'::text);
