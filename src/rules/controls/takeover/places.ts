import { foldText } from '../../../platform/text/fold.js';
import { remembering } from '../../engine/remembering.js';

export type Place = readonly [latitude: number, longitude: number];

const EARTH_RADIUS_KM = 6371;
const COORDINATES = /^\s*(-?\d{1,2}(?:\.\d+)?)\s*,\s*(-?\d{1,3}(?:\.\d+)?)\s*$/;

/** To a tenth of a degree, which is ample for telling a journey from a jump. */
const CITIES = new Map<string, Place>([
  ['lagos', [6.5, 3.4]],
  ['ikeja', [6.6, 3.3]],
  ['abuja', [9.1, 7.5]],
  ['kano', [12.0, 8.5]],
  ['ibadan', [7.4, 3.9]],
  ['port harcourt', [4.8, 7.0]],
  ['benin city', [6.3, 5.6]],
  ['kaduna', [10.5, 7.4]],
  ['enugu', [6.4, 7.5]],
  ['onitsha', [6.2, 6.8]],
  ['aba', [5.1, 7.4]],
  ['jos', [9.9, 8.9]],
  ['ilorin', [8.5, 4.5]],
  ['abeokuta', [7.2, 3.3]],
  ['warri', [5.5, 5.8]],
  ['calabar', [5.0, 8.3]],
  ['maiduguri', [11.8, 13.2]],
  ['sokoto', [13.1, 5.2]],
  ['accra', [5.6, -0.2]],
  ['nairobi', [-1.3, 36.8]],
  ['johannesburg', [-26.2, 28.0]],
  ['dubai', [25.2, 55.3]],
  ['london', [51.5, -0.1]],
  ['new york', [40.7, -74.0]],
]);

/** Each decision looks at an account's past locations, which are mostly the same few. */
const recentPlace = remembering(10_000, readPlace);

/** Reads `6.52, 3.38` or `Lagos, NG`. Any other location is unknown. */
export function placeOf(location: string | undefined): Place | undefined {
  return location === undefined ? undefined : recentPlace(location);
}

function readPlace(location: string): Place | undefined {
  const [, latitude, longitude] = COORDINATES.exec(location)?.map(Number) ?? [];
  if (latitude === undefined || longitude === undefined) {
    const parts = foldText(location).split(',');
    return parts.map((part) => CITIES.get(part.trim())).find(Boolean);
  }
  // Devices with no fix report 0, 0.
  const isReal = Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 && (latitude || longitude);
  return isReal ? [latitude, longitude] : undefined;
}

/** By the haversine formula. */
export function distanceKm(from: Place, to: Place): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const narrowing = Math.cos(radians(from[0])) * Math.cos(radians(to[0]));
  const chord = haversine(to[0] - from[0]) + narrowing * haversine(to[1] - from[1]);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(chord)));
}
