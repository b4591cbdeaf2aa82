import request from 'supertest';

const FORMAT_EXAMPLES = {
  email: 'someone@example.com',
  'date-time': new Date().toISOString(),
  password: 'a long and unguessable phrase',
  uuid: '00000000-0000-4000-8000-000000000000',
};

/** A value that a schema accepts, with the required fields alone. */
export function exampleOf(schema, schemas) {
  const reference = schema.$ref ?? schema.allOf?.[0].$ref;
  if (reference) return exampleOf(schemas[reference.split('/').at(-1)], schemas);
  if (schema.example !== undefined) return schema.example;
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [exampleOf(schema.items, schemas)];
  if (schema.type === 'string') return FORMAT_EXAMPLES[schema.format] ?? 'text';
  if (schema.type !== 'object') return schema.type === 'boolean' ? true : 1;
  const required = schema.required ?? [];
  return Object.fromEntries(
    required.map((name) => [name, exampleOf(schema.properties[name], schemas)]),
  );
}

/** The application's own routes, from the OpenAPI document that it makes of them. */
export async function readRoutes(url) {
  const { body } = await request(url).get('/openapi.json').expect(200);
  return Object.entries(body.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => {
      const schema = operation.requestBody?.content['application/json']?.schema;
      return {
        method,
        path,
        name: `${method.toUpperCase()} ${path}`,
        credentials: (operation.security ?? []).flatMap(Object.keys),
        roles: operation['x-roles'] ?? [],
        body: schema && exampleOf(schema, body.components.schemas),
      };
    }),
  );
}

/** What a path parameter names, as `fullTenant` keys its ids. */
export function kindOf(path, parameter) {
  const [, kind] = new RegExp(`((?:webhooks/)?[\\w-]+)/\\{${parameter}\\}`).exec(path);
  return kind === 'backtests' && path.includes('/catalog/') ? 'controlBacktests' : kind;
}

export function credentialsOf(tenant, { credentials }) {
  const key = credentials.includes('identity-key') ? tenant.identityKey : tenant.apiKey;
  return { Cookie: tenant.cookie, 'x-api-key': key };
}

/** A parser for supertest that reads the whole answer, but of a stream only its start. */
export function readText(stream, done) {
  let text = '';
  const isEndless = stream.headers['content-type'] === 'text/event-stream';
  stream.setEncoding('utf8').on('data', (chunk) => (text += chunk));
  stream.once(isEndless ? 'data' : 'end', () => {
    done(null, text);
    if (isEndless)
      stream
        .removeAllListeners('error')
        .on('error', () => {})
        .destroy();
  });
}
