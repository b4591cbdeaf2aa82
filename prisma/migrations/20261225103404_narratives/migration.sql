-- CreateEnum
CREATE TYPE "narrative_method" AS ENUM ('model', 'facts');

-- CreateTable
CREATE TABLE "narratives" (
    "organization_id" UUID NOT NULL,
    "transaction_id" UUID NOT NULL,
    "text" TEXT NOT NULL,
    "method" "narrative_method" NOT NULL,
    "model" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "narratives_pkey" PRIMARY KEY ("organization_id","transaction_id")
);

-- AddForeignKey
ALTER TABLE "narratives" ADD CONSTRAINT "narratives_organization_id_transaction_id_fkey" FOREIGN KEY ("organization_id", "transaction_id") REFERENCES "transactions"("organization_id", "id") ON DELETE RESTRICT ON UPDATE CASCADE;
