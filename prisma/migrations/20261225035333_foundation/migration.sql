-- CreateEnum
CREATE TYPE "alert_status" AS ENUM ('OPEN', 'RESOLVED', 'ESCALATED', 'FALSE_POSITIVE');

-- CreateEnum
CREATE TYPE "role" AS ENUM ('ADMIN', 'RISK_LEAD', 'ANALYST', 'VIEWER');

-- CreateEnum
CREATE TYPE "rule_status" AS ENUM ('DRAFT', 'ACTIVE', 'INACTIVE');

-- CreateEnum
CREATE TYPE "rule_action" AS ENUM ('ALERT', 'CHALLENGE', 'REVIEW', 'BLOCK');

-- CreateEnum
CREATE TYPE "decision" AS ENUM ('ALLOW', 'CHALLENGE', 'REVIEW', 'BLOCK');

-- CreateTable
CREATE TABLE "alerts" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "transaction_id" UUID NOT NULL,
    "sequence" BIGINT NOT NULL,
    "status" "alert_status" NOT NULL DEFAULT 'OPEN',
    "narrative" TEXT NOT NULL,
    "primary_control" TEXT NOT NULL,
    "rule_family" TEXT NOT NULL,
    "triggered_controls" JSONB NOT NULL,
    "once_key" TEXT,
    "assigned_to_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "alerts_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "logins" (
    "id" UUID NOT NULL,
    "token_hash" TEXT NOT NULL,
    "membership_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_seen_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "logins_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "organizations" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "base_currency" TEXT NOT NULL DEFAULT 'NGN',
    "timezone" TEXT NOT NULL DEFAULT 'Africa/Lagos',
    "fx_rates" JSONB NOT NULL DEFAULT '{}',
    "high_value_threshold" DECIMAL(19,4) NOT NULL DEFAULT 5000000,
    "risk_threshold_low" DOUBLE PRECISION NOT NULL DEFAULT 30,
    "risk_threshold_medium" DOUBLE PRECISION NOT NULL DEFAULT 60,
    "risk_threshold_high" DOUBLE PRECISION NOT NULL DEFAULT 85,
    "sla_config" JSONB NOT NULL,
    "webhook_url" TEXT,
    "allowed_member_email_domains" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "organizations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tenant_sequences" (
    "organization_id" UUID NOT NULL,
    "last_sequence" BIGINT NOT NULL DEFAULT 0,
    "ruleset_version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "tenant_sequences_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "users" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "first_name" TEXT,
    "last_name" TEXT,
    "password_hash" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "memberships" (
    "id" UUID NOT NULL,
    "organization_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "role" "role" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ingestion_keys" (
    "organization_id" UUID NOT NULL,
    "key_hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ingestion_keys_pkey" PRIMARY KEY ("organization_id")
);

-- CreateTable
CREATE TABLE "data_keys" (
    "id" TEXT NOT NULL,
    "wrapped" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "data_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "idempotency_records" (
    "organization_id" UUID NOT NULL,
    "scope" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "idempotency_records_pkey" PRIMARY KEY ("organization_id","scope","key")
);

-- CreateTable
CREATE TABLE "outbox_events" (
    "id" UUID NOT NULL,
    "organization_id" UUID,
    "subscriber" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "next_attempt_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_error" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "outbox_events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rules" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "status" "rule_status" NOT NULL DEFAULT 'DRAFT',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deleted_at" TIMESTAMPTZ(3),

    CONSTRAINT "rules_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "rule_versions" (
    "organization_id" UUID NOT NULL,
    "rule_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "severity" DOUBLE PRECISION NOT NULL,
    "action" "rule_action" NOT NULL,
    "conditions" JSON NOT NULL,
    "velocity_check" JSON,
    "created_by_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "rule_versions_pkey" PRIMARY KEY ("organization_id","rule_id","version")
);

-- CreateTable
CREATE TABLE "control_overrides" (
    "organization_id" UUID NOT NULL,
    "control_id" TEXT NOT NULL,
    "enabled" BOOLEAN,
    "severity" INTEGER,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "control_overrides_pkey" PRIMARY KEY ("organization_id","control_id")
);

-- CreateTable
CREATE TABLE "transactions" (
    "organization_id" UUID NOT NULL,
    "sequence" BIGINT NOT NULL,
    "id" UUID NOT NULL,
    "external_id" TEXT NOT NULL,
    "original_transaction_id" TEXT,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "amount_minor" BIGINT NOT NULL,
    "currency" TEXT NOT NULL,
    "base_amount_minor" DECIMAL(38,0),
    "base_currency" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "sender_account" TEXT NOT NULL,
    "receiver_account" TEXT NOT NULL,
    "device_id" TEXT,
    "customer_id" TEXT NOT NULL,
    "search_text" TEXT NOT NULL,
    "lifecycle_status" TEXT,
    "payload" JSON NOT NULL,
    "identifiers" TEXT,
    "decision" "decision" NOT NULL,
    "final_decision" "decision" NOT NULL,
    "risk_score" DOUBLE PRECISION NOT NULL,
    "flagged" BOOLEAN NOT NULL,
    "evaluation" JSON NOT NULL,
    "evaluated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "transactions_pkey" PRIMARY KEY ("organization_id","sequence")
);

-- CreateTable
CREATE TABLE "lifecycle_updates" (
    "organization_id" UUID NOT NULL,
    "sequence" BIGINT NOT NULL,
    "transaction_id" UUID NOT NULL,
    "lifecycle_status" TEXT,
    "event_sequence" BIGINT,
    "amount_minor" BIGINT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "payload" JSON NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "lifecycle_updates_pkey" PRIMARY KEY ("organization_id","sequence")
);

-- CreateTable
CREATE TABLE "history_entries" (
    "organization_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "sequence" BIGINT NOT NULL,

    CONSTRAINT "history_entries_pkey" PRIMARY KEY ("organization_id","key","occurred_at","sequence")
);

-- CreateTable
CREATE TABLE "history_fields" (
    "organization_id" UUID NOT NULL,
    "field" TEXT NOT NULL,
    "indexed_through" BIGINT NOT NULL,

    CONSTRAINT "history_fields_pkey" PRIMARY KEY ("organization_id","field")
);

-- CreateIndex
CREATE INDEX "alerts_organization_id_created_at_sequence_idx" ON "alerts"("organization_id", "created_at", "sequence");

-- CreateIndex
CREATE INDEX "alerts_organization_id_status_created_at_sequence_idx" ON "alerts"("organization_id", "status", "created_at", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "alerts_organization_id_transaction_id_key" ON "alerts"("organization_id", "transaction_id");

-- CreateIndex
CREATE UNIQUE INDEX "alerts_organization_id_once_key_key" ON "alerts"("organization_id", "once_key");

-- CreateIndex
CREATE UNIQUE INDEX "logins_token_hash_key" ON "logins"("token_hash");

-- CreateIndex
CREATE INDEX "logins_membership_id_idx" ON "logins"("membership_id");

-- CreateIndex
CREATE UNIQUE INDEX "users_email_key" ON "users"("email");

-- CreateIndex
CREATE INDEX "memberships_user_id_idx" ON "memberships"("user_id");

-- CreateIndex
CREATE UNIQUE INDEX "memberships_organization_id_user_id_key" ON "memberships"("organization_id", "user_id");

-- CreateIndex
CREATE UNIQUE INDEX "ingestion_keys_key_hash_key" ON "ingestion_keys"("key_hash");

-- CreateIndex
CREATE INDEX "outbox_events_subscriber_next_attempt_at_idx" ON "outbox_events"("subscriber", "next_attempt_at");

-- CreateIndex
CREATE INDEX "transactions_organization_id_occurred_at_sequence_idx" ON "transactions"("organization_id", "occurred_at", "sequence");

-- CreateIndex
CREATE INDEX "transactions_organization_id_original_transaction_id_idx" ON "transactions"("organization_id", "original_transaction_id") WHERE (original_transaction_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "transactions_organization_id_id_key" ON "transactions"("organization_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "transactions_organization_id_external_id_key" ON "transactions"("organization_id", "external_id");

-- CreateIndex
CREATE INDEX "lifecycle_updates_organization_id_transaction_id_idx" ON "lifecycle_updates"("organization_id", "transaction_id");

-- AddForeignKey
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_organization_id_transaction_id_fkey" FOREIGN KEY ("organization_id", "transaction_id") REFERENCES "transactions"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_assigned_to_id_fkey" FOREIGN KEY ("assigned_to_id") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "logins" ADD CONSTRAINT "logins_membership_id_fkey" FOREIGN KEY ("membership_id") REFERENCES "memberships"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tenant_sequences" ADD CONSTRAINT "tenant_sequences_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_fkey" FOREIGN KEY ("user_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ingestion_keys" ADD CONSTRAINT "ingestion_keys_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rules" ADD CONSTRAINT "rules_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rule_versions" ADD CONSTRAINT "rule_versions_organization_id_rule_id_fkey" FOREIGN KEY ("organization_id", "rule_id") REFERENCES "rules"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "control_overrides" ADD CONSTRAINT "control_overrides_organization_id_fkey" FOREIGN KEY ("organization_id") REFERENCES "organizations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lifecycle_updates" ADD CONSTRAINT "lifecycle_updates_organization_id_transaction_id_fkey" FOREIGN KEY ("organization_id", "transaction_id") REFERENCES "transactions"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;
