import { allOperations } from './document.js';
import { SPECIFIED_ROUTES } from './specified-routes.js';

test('123 different routes are specified', () => {
  expect(new Set(SPECIFIED_ROUTES.map(({ name }) => name)).size).toBe(123);
});

test.each(SPECIFIED_ROUTES)('$name has its credential, roles and status', (route) => {
  const operation = allOperations().find(({ name }) => name === route.name);
  expect(operation).toBeDefined();
  expect({
    name: operation.name,
    credentials: (operation.security ?? []).flatMap(Object.keys),
    roles: operation['x-roles'] ?? [],
    // Joined, so that a second status of success is a difference too.
    status: Object.keys(operation.responses)
      .filter((status) => status.startsWith('2'))
      .join(),
  }).toEqual(route);
});
