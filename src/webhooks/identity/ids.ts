import { PrefixedIdParam, toPrefixedId } from '../../platform/http/prefixed-id.js';

export const ENDPOINT_PREFIX = 'wh';
const DELIVERY_PREFIX = 'whd';

export function EndpointIdParam(name?: string): ParameterDecorator {
  return PrefixedIdParam(ENDPOINT_PREFIX, 'endpoint', name);
}

export function DeliveryIdParam(name?: string): ParameterDecorator {
  return PrefixedIdParam(DELIVERY_PREFIX, 'delivery', name);
}

export function toDeliveryId(uuid: string): string {
  return toPrefixedId(DELIVERY_PREFIX, uuid);
}

/** Deliveries are stored under a UUID, like the callbacks whose table they share. */
export function toDeliveryUuid(id: string): string {
  const digits = id.slice(DELIVERY_PREFIX.length + 1);
  return digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
