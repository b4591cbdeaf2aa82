-- CreateEnum
CREATE TYPE "import_status" AS ENUM ('PENDING', 'VALIDATING', 'PROCESSING', 'COMPLETED', 'FAILED', 'CANCELED');

-- AlterTable
ALTER TABLE "transactions" ADD COLUMN     "import_id" UUID;

-- CreateTable
CREATE TABLE "import_uploads" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "file_name" TEXT NOT NULL,
    "size_bytes" INTEGER NOT NULL DEFAULT 0,
    "source_label" TEXT,
    "reading" TEXT,
    "guardrails" JSON NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),
    "purged_at" TIMESTAMPTZ(3),

    CONSTRAINT "import_uploads_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "import_files" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "upload_id" UUID NOT NULL,
    "run_id" UUID,
    "position" INTEGER,
    "discarded" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "import_files_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "import_runs" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "upload_id" UUID NOT NULL,
    "source_label" TEXT,
    "status" "import_status" NOT NULL DEFAULT 'PENDING',
    "plan" TEXT,
    "guardrails" JSON NOT NULL,
    "total_rows" INTEGER NOT NULL DEFAULT 0,
    "valid_rows" INTEGER NOT NULL DEFAULT 0,
    "invalid_rows" INTEGER NOT NULL DEFAULT 0,
    "duplicate_rows" INTEGER NOT NULL DEFAULT 0,
    "conflicting_rows" INTEGER NOT NULL DEFAULT 0,
    "skipped_rows" INTEGER NOT NULL DEFAULT 0,
    "flagged_rows" INTEGER NOT NULL DEFAULT 0,
    "problems" TEXT,
    "failure_reason" TEXT,
    "sorted_rows" JSON,
    "checkpoint" JSON,
    "lease_id" UUID,
    "due_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "created_by_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "import_runs_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateTable
CREATE TABLE "mapping_profiles" (
    "organization_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "source_key" TEXT,
    "header_signature" TEXT NOT NULL,
    "delimiter" TEXT NOT NULL,
    "sample_headers" TEXT[],
    "settings" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_used_at" TIMESTAMPTZ(3),

    CONSTRAINT "mapping_profiles_pkey" PRIMARY KEY ("organization_id","id")
);

-- CreateIndex
CREATE INDEX "import_uploads_expires_at_idx" ON "import_uploads"("expires_at") WHERE (expires_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "import_files_organization_id_upload_id_idx" ON "import_files"("organization_id", "upload_id");

-- CreateIndex
CREATE INDEX "import_files_organization_id_idx" ON "import_files"("organization_id") WHERE (discarded);

-- CreateIndex
CREATE INDEX "import_runs_organization_id_created_at_idx" ON "import_runs"("organization_id", "created_at");

-- CreateIndex
CREATE INDEX "import_runs_organization_id_upload_id_idx" ON "import_runs"("organization_id", "upload_id");

-- CreateIndex
CREATE INDEX "import_runs_due_at_idx" ON "import_runs"("due_at") WHERE (due_at IS NOT NULL);

-- AddForeignKey
ALTER TABLE "import_files" ADD CONSTRAINT "import_files_organization_id_upload_id_fkey" FOREIGN KEY ("organization_id", "upload_id") REFERENCES "import_uploads"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_runs" ADD CONSTRAINT "import_runs_organization_id_upload_id_fkey" FOREIGN KEY ("organization_id", "upload_id") REFERENCES "import_uploads"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_runs" ADD CONSTRAINT "import_runs_created_by_id_fkey" FOREIGN KEY ("created_by_id") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
