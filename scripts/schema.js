// `check` fails when the migrations and the Prisma schema disagree; `new NAME` writes the
// difference as a migration. Triggers, CHECK constraints and expression indexes are not compared.
import fs from 'node:fs';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { root } from './ensure-built.js';
import { diffAgainstSchema } from './schema-engine.js';

const migrationsDir = path.join(root, 'prisma/migrations');
const schemaDir = path.join(root, 'prisma/schema');

async function replayMigrations() {
  const database = await PGlite.create();
  for (const name of fs.readdirSync(migrationsDir).sort()) {
    const file = path.join(migrationsDir, name, 'migration.sql');
    if (fs.existsSync(file)) await database.exec(fs.readFileSync(file, 'utf8'));
  }
  return database;
}

function readSchemaFiles() {
  return fs.readdirSync(schemaDir).map((name) => ({
    path: name,
    content: fs.readFileSync(path.join(schemaDir, name), 'utf8'),
  }));
}

function writeMigration(name, sql) {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14);
  const folder = path.join(migrationsDir, `${stamp}_${name}`);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'migration.sql'), sql);
  console.log(`Wrote ${path.relative(root, folder)}`);
}

const [command, name] = process.argv.slice(2);
if (command !== 'check' && !(command === 'new' && /^\w+$/.test(name ?? ''))) {
  console.error('Usage: schema.js check | new NAME');
  process.exit(2);
}

const database = await replayMigrations();
const missingSql = await diffAgainstSchema(database, readSchemaFiles());
await database.close();

if (missingSql === undefined) {
  console.log('The migrations and the schema agree.');
} else if (command === 'new') {
  writeMigration(name, missingSql);
} else {
  console.error(`The migrations lack these changes:\n\n${missingSql}`);
  process.exit(1);
}
