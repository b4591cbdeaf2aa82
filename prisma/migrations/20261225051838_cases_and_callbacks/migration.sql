-- CreateEnum
CREATE TYPE "case_status" AS ENUM ('OPEN', 'INVESTIGATING', 'ESCALATED', 'REOPENED', 'RESOLVED', 'FALSE_POSITIVE');

-- CreateEnum
CREATE TYPE "priority" AS ENUM ('Low', 'Medium', 'High', 'Critical');

-- CreateEnum
CREATE TYPE "challenge_status" AS ENUM ('PENDING', 'IN_PROGRESS', 'PASSED', 'FAILED', 'INCONCLUSIVE', 'CANCELLED');

-- CreateEnum
CREATE TYPE "delivery_status" AS ENUM ('PENDING', 'DELIVERED', 'FAILED');

-- AlterTable
ALTER TABLE "alerts" ADD COLUMN     "case_id" UUID,
ADD COLUMN     "notes" TEXT,
ADD COLUMN     "outcome_context" TEXT,
ADD COLUMN     "outcome_reason" TEXT,
ADD COLUMN     "revision" BIGSERIAL NOT NULL,
ADD COLUMN     "updated_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "organizations" ADD COLUMN     "analyst_approval_required" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "challenge_expires_in_seconds" INTEGER NOT NULL DEFAULT 900,
ADD COLUMN     "challenges_enabled" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "fail_closed_decision" "decision" NOT NULL DEFAULT 'BLOCK';

-- CreateTable
CREATE TABLE "cases" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "customer_id" TEXT NOT NULL,
    "customer_name" TEXT NOT NULL,
    "status" "case_status" NOT NULL DEFAULT 'OPEN',
    "priority" "priority" NOT NULL,
    "assigned_to_id" UUID,
    "outcome_reason" TEXT,
    "outcome_context" TEXT,
    "status_since" TIMESTAMPTZ(3) NOT NULL,
    "due_at" TIMESTAMPTZ(3),
    "breach_noted" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "cases_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "case_events" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "type" TEXT NOT NULL,
    "actor_id" UUID,
    "summary" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "case_events_pkey" PRIMARY KEY ("organization_id","case_id","position")
);

-- CreateTable
CREATE TABLE "case_notes" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "parent_id" UUID,
    "author_id" UUID NOT NULL,
    "body" TEXT NOT NULL,
    "mentioned_user_ids" UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "case_notes_pkey" PRIMARY KEY ("organization_id","case_id","id")
);

-- CreateTable
CREATE TABLE "case_files" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "file_name" TEXT NOT NULL,
    "content_type" TEXT NOT NULL,
    "size_bytes" INTEGER NOT NULL,
    "sha256" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "case_files_pkey" PRIMARY KEY ("organization_id","case_id","id")
);

-- CreateTable
CREATE TABLE "case_attachments" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "file_name" TEXT NOT NULL,
    "file_url" TEXT NOT NULL,
    "content_type" TEXT NOT NULL,
    "notes" TEXT,
    "file_id" UUID,
    "added_by_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "case_attachments_pkey" PRIMARY KEY ("organization_id","case_id","id")
);

-- CreateTable
CREATE TABLE "case_read_marks" (
    "organization_id" UUID NOT NULL,
    "case_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "notes_seen_at" TIMESTAMPTZ(3),
    "evidence_seen_at" TIMESTAMPTZ(3),

    CONSTRAINT "case_read_marks_pkey" PRIMARY KEY ("organization_id","case_id","user_id")
);

-- CreateTable
CREATE TABLE "challenges" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "transaction_id" UUID NOT NULL,
    "status" "challenge_status" NOT NULL DEFAULT 'PENDING',
    "analyst_approval_required" BOOLEAN NOT NULL,
    "fail_closed_decision" "decision" NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "verification_reference" TEXT,
    "completed_checks" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "failure_classification" TEXT,
    "post_verification_decision" "decision",
    "analyst_approval_status" TEXT NOT NULL DEFAULT 'NOT_REQUIRED',
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "challenges_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "challenge_events" (
    "organization_id" UUID NOT NULL,
    "challenge_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "status" "challenge_status" NOT NULL,
    "report" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "challenge_events_pkey" PRIMARY KEY ("organization_id","challenge_id","id")
);

-- CreateTable
CREATE TABLE "settlements" (
    "organization_id" UUID NOT NULL,
    "sequence" BIGINT NOT NULL,
    "transaction_id" UUID NOT NULL,
    "decision" "decision" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "settlements_pkey" PRIMARY KEY ("organization_id","sequence")
);

-- CreateTable
CREATE TABLE "webhook_deliveries" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "event_type" TEXT NOT NULL,
    "subject_id" TEXT,
    "body" TEXT NOT NULL,
    "status" "delivery_status" NOT NULL DEFAULT 'PENDING',
    "persistent" BOOLEAN NOT NULL DEFAULT true,
    "attempt_count" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" TIMESTAMPTZ(3),
    "leased_until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhook_deliveries_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "webhook_attempts" (
    "organization_id" UUID NOT NULL,
    "delivery_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "url" TEXT NOT NULL,
    "http_status" INTEGER,
    "error" TEXT,
    "duration_ms" INTEGER NOT NULL,
    "attempted_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhook_attempts_pkey" PRIMARY KEY ("organization_id","delivery_id","number")
);

-- CreateIndex
CREATE INDEX "cases_organization_id_customer_id_idx" ON "cases"("organization_id", "customer_id");

-- CreateIndex
CREATE INDEX "cases_due_at_idx" ON "cases"("due_at") WHERE (due_at IS NOT NULL AND NOT breach_noted);

-- CreateIndex
CREATE UNIQUE INDEX "cases_organization_id_number_key" ON "cases"("organization_id", "number");

-- CreateIndex
CREATE INDEX "challenges_expires_at_idx" ON "challenges"("expires_at") WHERE (ended_at IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "challenges_organization_id_transaction_id_key" ON "challenges"("organization_id", "transaction_id");

-- CreateIndex
CREATE UNIQUE INDEX "settlements_organization_id_transaction_id_key" ON "settlements"("organization_id", "transaction_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_organization_id_created_at_idx" ON "webhook_deliveries"("organization_id", "created_at");

-- CreateIndex
CREATE INDEX "webhook_deliveries_organization_id_subject_id_idx" ON "webhook_deliveries"("organization_id", "subject_id");

-- CreateIndex
CREATE INDEX "webhook_deliveries_organization_id_next_attempt_at_idx" ON "webhook_deliveries"("organization_id", "next_attempt_at") WHERE (next_attempt_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "alerts_organization_id_revision_idx" ON "alerts"("organization_id", "revision");

-- CreateIndex
CREATE INDEX "alerts_organization_id_case_id_idx" ON "alerts"("organization_id", "case_id");

-- AddForeignKey
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cases" ADD CONSTRAINT "cases_assigned_to_id_fkey" FOREIGN KEY ("assigned_to_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_events" ADD CONSTRAINT "case_events_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_events" ADD CONSTRAINT "case_events_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_notes" ADD CONSTRAINT "case_notes_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_notes" ADD CONSTRAINT "case_notes_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_files" ADD CONSTRAINT "case_files_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_attachments" ADD CONSTRAINT "case_attachments_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_attachments" ADD CONSTRAINT "case_attachments_organization_id_case_id_file_id_fkey" FOREIGN KEY ("organization_id", "case_id", "file_id") REFERENCES "case_files"("organization_id", "case_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_attachments" ADD CONSTRAINT "case_attachments_added_by_id_fkey" FOREIGN KEY ("added_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "case_read_marks" ADD CONSTRAINT "case_read_marks_organization_id_case_id_fkey" FOREIGN KEY ("organization_id", "case_id") REFERENCES "cases"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenges" ADD CONSTRAINT "challenges_organization_id_transaction_id_fkey" FOREIGN KEY ("organization_id", "transaction_id") REFERENCES "transactions"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "challenge_events" ADD CONSTRAINT "challenge_events_organization_id_challenge_id_fkey" FOREIGN KEY ("organization_id", "challenge_id") REFERENCES "challenges"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_organization_id_transaction_id_fkey" FOREIGN KEY ("organization_id", "transaction_id") REFERENCES "transactions"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_attempts" ADD CONSTRAINT "webhook_attempts_organization_id_delivery_id_fkey" FOREIGN KEY ("organization_id", "delivery_id") REFERENCES "webhook_deliveries"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE FUNCTION renew_alert_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.revision := nextval('alerts_revision_seq');
  RETURN NEW;
END;
$$;

CREATE TRIGGER renew_revision BEFORE UPDATE ON "alerts"
FOR EACH ROW EXECUTE FUNCTION renew_alert_revision();
