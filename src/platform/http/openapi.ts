import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { PRODUCT_VERSION } from '../product.js';
import { API_KEY_HEADER, LOGIN_COOKIE } from './access.js';
import { Problem, PROBLEM_JSON } from './problem.response.js';

export function buildOpenApiDocument(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Maigadi')
    .setDescription('Self-hosted identity verification and transaction monitoring for fintechs.')
    .setVersion(PRODUCT_VERSION)
    .addCookieAuth(LOGIN_COOKIE, { type: 'apiKey' }, 'login')
    .addApiKey({ type: 'apiKey', in: 'header', name: API_KEY_HEADER }, 'ingestion-key')
    .addApiKey({ type: 'apiKey', in: 'header', name: API_KEY_HEADER }, 'identity-key')
    .addGlobalResponse({
      status: 'default',
      description: 'An error.',
      content: { [PROBLEM_JSON]: { schema: { $ref: getSchemaPath(Problem) } } },
    })
    .build();
  return SwaggerModule.createDocument(app, base, {
    extraModels: [Problem],
    operationIdFactory: (controller, method) => `${controller.replace('Controller', '')}_${method}`,
  });
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => buildOpenApiDocument(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Maigadi API',
    // The explorer would otherwise send the document's address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
