-- CreateEnum
CREATE TYPE "artifact_type" AS ENUM ('document_image', 'document_pdf', 'selfie_image', 'supporting_document');

-- CreateEnum
CREATE TYPE "artifact_status" AS ENUM ('registered', 'uploaded', 'processed', 'unreadable', 'quarantined', 'deleted');

-- CreateEnum
CREATE TYPE "scan_status" AS ENUM ('pending', 'clean', 'infected', 'error');

-- CreateEnum
CREATE TYPE "job_status" AS ENUM ('pending', 'completed', 'failed');

-- CreateEnum
CREATE TYPE "job_type" AS ENUM ('malware_scan', 'image_analysis', 'document_analysis');

-- CreateEnum
CREATE TYPE "document_status" AS ENUM ('received', 'accepted', 'flagged', 'retake_needed', 'unusable');

-- CreateEnum
CREATE TYPE "liveness_status" AS ENUM ('open', 'passed', 'failed', 'skipped');

-- AlterTable
ALTER TABLE "organizations" ADD COLUMN     "embed_origins" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "evidence_retention_days" INTEGER NOT NULL DEFAULT 1827;

-- CreateTable
CREATE TABLE "artifacts" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "verification_id" TEXT NOT NULL,
    "type" "artifact_type" NOT NULL,
    "status" "artifact_status" NOT NULL DEFAULT 'registered',
    "scan_status" "scan_status" NOT NULL DEFAULT 'pending',
    "sha256" TEXT NOT NULL,
    "file_name" TEXT,
    "mime_type" TEXT,
    "size_bytes" INTEGER,
    "problem" TEXT,
    "analysis" TEXT,
    "target_expires_at" TIMESTAMPTZ(3),
    "retention_until" TIMESTAMPTZ(3) NOT NULL,
    "review_at" TIMESTAMPTZ(3),
    "uploaded_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "artifacts_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "processing_jobs" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "type" "job_type" NOT NULL,
    "artifact_id" TEXT,
    "document_id" TEXT,
    "status" "job_status" NOT NULL DEFAULT 'pending',
    "engine" TEXT,
    "detail" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "leased_until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "processing_jobs_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "identity_documents" (
    "organization_id" UUID NOT NULL,
    "id" TEXT NOT NULL,
    "verification_id" TEXT NOT NULL,
    "artifact_id" TEXT,
    "type" TEXT,
    "country_code" TEXT,
    "side" TEXT NOT NULL,
    "declared_number" TEXT,
    "read_number" TEXT,
    "status" "document_status" NOT NULL DEFAULT 'received',
    "signals" JSONB NOT NULL DEFAULT '[]',
    "problem" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "identity_documents_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "captures" (
    "organization_id" UUID NOT NULL,
    "owner_id" TEXT NOT NULL,
    "consented_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "liveness" "liveness_status" NOT NULL DEFAULT 'open',
    "moves" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "moves_expire_at" TIMESTAMPTZ(3),
    "sequences" INTEGER NOT NULL DEFAULT 0,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "problem" TEXT,
    "artifact_id" TEXT,

    CONSTRAINT "captures_pkey" PRIMARY KEY ("organization_id","owner_id")
);

-- CreateIndex
CREATE INDEX "artifacts_organization_id_verification_id_idx" ON "artifacts"("organization_id", "verification_id");

-- CreateIndex
CREATE INDEX "artifacts_organization_id_sha256_idx" ON "artifacts"("organization_id", "sha256");

-- CreateIndex
CREATE INDEX "artifacts_review_at_idx" ON "artifacts"("review_at") WHERE (review_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "artifacts_target_expires_at_idx" ON "artifacts"("target_expires_at") WHERE (target_expires_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "processing_jobs_organization_id_artifact_id_idx" ON "processing_jobs"("organization_id", "artifact_id");

-- CreateIndex
CREATE INDEX "identity_documents_organization_id_verification_id_idx" ON "identity_documents"("organization_id", "verification_id");

-- CreateIndex
CREATE INDEX "identity_documents_organization_id_read_number_idx" ON "identity_documents"("organization_id", "read_number") WHERE (read_number IS NOT NULL);

-- AddForeignKey
ALTER TABLE "artifacts" ADD CONSTRAINT "artifacts_organization_id_verification_id_fkey" FOREIGN KEY ("organization_id", "verification_id") REFERENCES "verifications"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity_documents" ADD CONSTRAINT "identity_documents_organization_id_verification_id_fkey" FOREIGN KEY ("organization_id", "verification_id") REFERENCES "verifications"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity_documents" ADD CONSTRAINT "identity_documents_organization_id_artifact_id_fkey" FOREIGN KEY ("organization_id", "artifact_id") REFERENCES "artifacts"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;
