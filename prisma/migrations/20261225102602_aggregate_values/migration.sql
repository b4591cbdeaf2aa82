-- AlterTable
ALTER TABLE "history_entries" ADD COLUMN     "value" TEXT;
