// Drives Prisma's WebAssembly schema engine against PGlite, so no native engine is downloaded.
import fs from 'node:fs';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';

const ADAPTER = { provider: 'postgres', adapterName: 'maigadi-pglite' };
const INT8_OID = 20;
const COLUMN_TYPE_BY_OID = {
  16: ColumnTypeEnum.Boolean,
  18: ColumnTypeEnum.Character,
  [INT8_OID]: ColumnTypeEnum.Int64,
  21: ColumnTypeEnum.Int32,
  23: ColumnTypeEnum.Int32,
  26: ColumnTypeEnum.Int64,
  700: ColumnTypeEnum.Float,
  701: ColumnTypeEnum.Double,
  1003: ColumnTypeEnum.TextArray,
  1009: ColumnTypeEnum.TextArray,
};

/** The SQL that would bring `database` in line with the schema, or undefined if they agree. */
export async function diffAgainstSchema(database, files) {
  await loadEngine();
  const adapter = bindMigrationAwareSqlAdapterFactory({
    ...ADAPTER,
    connect: async () => readOnlyConnection(database),
    connectToShadowDb: unsupported,
  });
  const datamodels = files.map((file) => [file.path, file.content]);
  const engine = await bindings.SchemaEngine.new({ datamodels }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? undefined : stdout;
}

async function loadEngine() {
  globalThis.PRISMA_WASM_PANIC_REGISTRY = { set_message: console.error };
  const file = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'));
  const imports = { './schema_engine_bg.js': bindings };
  const { instance } = await WebAssembly.instantiate(fs.readFileSync(file), imports);
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

function readOnlyConnection(database) {
  return {
    ...ADAPTER,
    queryRaw: ({ sql, args }) => query(database, sql, args),
    executeRaw: unsupported,
    executeScript: unsupported,
    startTransaction: unsupported,
    getConnectionInfo: () => ({ schemaName: 'public', supportsRelationJoins: true }),
    dispose: async () => {},
  };
}

async function query(database, sql, args) {
  const options = { rowMode: 'array', parsers: { [INT8_OID]: String } };
  const { fields, rows } = await database.query(sql, args, options);
  return {
    columnNames: fields.map((field) => field.name),
    columnTypes: fields.map((field) => COLUMN_TYPE_BY_OID[field.dataTypeID] ?? ColumnTypeEnum.Text),
    rows,
  };
}

function unsupported() {
  return Promise.reject(new Error('A schema comparison only reads.'));
}
