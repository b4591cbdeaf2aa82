// The floor: a bare Nest application whose one route parses the body and answers a constant.
import 'reflect-metadata';
import { Body, Controller, HttpCode, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';

class FloorController {
  decide() {
    return { decision: 'ALLOW' };
  }
}

class FloorModule {}

// Plain JavaScript has no decorator syntax, so they are applied by hand.
const route = [FloorController.prototype, 'decide'];
const descriptor = Object.getOwnPropertyDescriptor(...route);
Body()(...route, 0);
HttpCode(200)(...route, descriptor);
Post('api/v1/transactions')(...route, descriptor);
Controller()(FloorController);
Module({ controllers: [FloorController] })(FloorModule);

const app = await NestFactory.create(FloorModule, { logger: false });
await app.listen(0, '127.0.0.1');
console.log(`The floor is listening on ${await app.getUrl()}`);
