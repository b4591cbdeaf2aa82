// Gives the console the API's types and roles, from the built server's own OpenAPI document.
// The tests hold every response to the copy of that document which is written here.
import 'reflect-metadata';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../dist/app.module.js';
import { loadSettings } from '../dist/platform/config/load-settings.js';
import { buildOpenApiDocument } from '../dist/platform/http/openapi.js';
import { root } from './ensure-built.js';

const requireFromConsole = createRequire(path.join(root, 'console/package.json'));
const { default: openapiTypes, astToString } = requireFromConsole('openapi-typescript');

/** A preview makes no provider, so it needs no database. */
async function readDocument() {
  const options = { preview: true, logger: false, abortOnError: false };
  const app = await NestFactory.create(AppModule.register(loadSettings({}), {}), options);
  return buildOpenApiDocument(app);
}

function rolesByRoute(document) {
  const entries = Object.entries(document.paths).flatMap(([route, operations]) =>
    Object.entries(operations)
      .filter(([, operation]) => operation['x-roles']?.length)
      .map(([method, operation]) => [`${method.toUpperCase()} ${route}`, operation['x-roles']]),
  );
  return Object.fromEntries(entries);
}

function write(name, text) {
  const folder = path.join(root, 'console/generated');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, name), text);
}

const document = await readDocument();
const roles = JSON.stringify(rolesByRoute(document), null, 2);
write('openapi.json', JSON.stringify(document));
write('roles.ts', `export const ROLES_BY_ROUTE = ${roles} as const;\n`);
write('schema.ts', astToString(await openapiTypes(JSON.stringify(document))));
