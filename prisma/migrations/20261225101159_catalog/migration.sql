-- AlterTable
ALTER TABLE "control_overrides" ADD COLUMN     "parameters" JSON;

-- AlterTable
ALTER TABLE "transactions" ADD COLUMN     "traits" JSON;
