import { Injectable, type OnModuleInit, RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants.js';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { type Access, accessOf } from './access.js';

export interface Route {
  method: string;
  path: string;
  access: Access | undefined;
}

/** The application's routes. One that does not say who may call it stops the start-up. */
@Injectable()
export class RouteTable implements OnModuleInit {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
  ) {}

  onModuleInit(): void {
    const open = this.routes().filter((route) => route.access === undefined);
    if (open.length === 0) return;
    const names = open.map(({ method, path }) => `${method} ${path}`);
    throw new Error(`These routes declare no credential: ${names.join(', ')}`);
  }

  routes(): Route[] {
    return this.discovery.getControllers().flatMap(({ metatype }) => {
      const prototype = metatype?.prototype as Record<string, object>;
      return this.scanner
        .getAllMethodNames(prototype)
        .map((name) => prototype[name] as object)
        .filter((handler) => Reflect.hasMetadata(METHOD_METADATA, handler))
        .map((handler) => describe(prototype.constructor, handler));
    });
  }
}

function describe(controller: object, handler: object): Route {
  const parts = [controller, handler].map((on) => String(Reflect.getMetadata(PATH_METADATA, on)));
  const segments = parts.flatMap((part) => part.split('/')).filter(Boolean);
  const method = RequestMethod[Reflect.getMetadata(METHOD_METADATA, handler) as RequestMethod];
  return { method, path: `/${segments.join('/')}`, access: accessOf(handler) };
}
