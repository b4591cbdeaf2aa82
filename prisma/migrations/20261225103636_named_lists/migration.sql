-- AlterEnum
ALTER TYPE "own_entry_type" ADD VALUE 'TEXT';

-- AlterTable
ALTER TABLE "own_entries" ADD COLUMN     "added_in" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "list" TEXT,
ALTER COLUMN "action" DROP NOT NULL;

-- CreateIndex
CREATE INDEX "own_entries_organization_id_list_idx" ON "own_entries"("organization_id", "list");
