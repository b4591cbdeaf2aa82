import request from 'supertest';

/** The application's own routes, from the OpenAPI document that it makes of them. */
export async function readRoutes(url) {
  const { body } = await request(url).get('/openapi.json').expect(200);
  return Object.entries(body.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      method,
      path,
      name: `${method.toUpperCase()} ${path}`,
      credentials: (operation.security ?? []).flatMap(Object.keys),
      roles: operation['x-roles'] ?? [],
      statuses: Object.keys(operation.responses),
    })),
  );
}
