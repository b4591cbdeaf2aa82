import { Controller, Get, Module } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { Public } from './access.js';
import { RouteTable } from './route-table.js';

@Controller('things')
class ThingsController {
  @Get()
  @Public()
  declared() {}

  @Get(':id')
  forgotten() {}
}

@Module({ imports: [DiscoveryModule], controllers: [ThingsController], providers: [RouteTable] })
class ThingsModule {}

test('a route that declares no credential stops the application from starting', async () => {
  const start = NestFactory.createApplicationContext(ThingsModule, {
    logger: false,
    abortOnError: false,
  });
  await expect(start).rejects.toThrow(/no credential: GET \/things\/:id$/);
});
