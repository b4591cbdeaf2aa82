import { centreOf, type Point, stepFrom } from '../../geometry.js';

/** A rectangle by its centre. Its width runs along `angle`, in radians clockwise from the right. */
export interface Box extends Point {
  width: number;
  height: number;
  angle: number;
}

/** The point at an offset from the box's centre, measured along the box's own sides. */
export function pointIn(box: Box, along: number, across: number): Point {
  return stepFrom(box, { x: along, y: across }, box.angle);
}

/** The reverse of `pointIn`. */
export function offsetIn(box: Point & { angle: number }, point: Point): Point {
  const cos = Math.cos(box.angle);
  const sin = Math.sin(box.angle);
  const right = point.x - box.x;
  const down = point.y - box.y;
  return { x: right * cos + down * sin, y: down * cos - right * sin };
}

export function contains(box: Box, point: Point): boolean {
  const { x, y } = offsetIn(box, point);
  return Math.abs(x) < box.width / 2 && Math.abs(y) < box.height / 2;
}

export function cornersOf(box: Box): Point[] {
  const sides = [-0.5, 0.5];
  return sides.flatMap((x) => sides.map((y) => pointIn(box, x * box.width, y * box.height)));
}

export function boxAround(points: Point[], angle: number): Box {
  const origin = { x: 0, y: 0, width: 0, height: 0, angle };
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const point of points) {
    const { x, y } = offsetIn(origin, point);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const centre = pointIn(origin, (left + right) / 2, (top + bottom) / 2);
  return { ...centre, width: right - left, height: bottom - top, angle };
}

export function grown(box: Box, along: number, across: number): Box {
  return { ...box, width: box.width + 2 * along, height: box.height + 2 * across };
}

/** The direction in which the points spread most. */
export function mainDirection(points: Point[]): number {
  const { x: meanX, y: meanY } = centreOf(points);
  let [xx, yy, xy] = [0, 0, 0];
  for (const { x, y } of points) {
    xx += (x - meanX) ** 2;
    yy += (y - meanY) ** 2;
    xy += (x - meanX) * (y - meanY);
  }
  return Math.atan2(2 * xy, xx - yy) / 2;
}

/** From 0 for parallel lines to 1 for perpendicular ones. */
export function slant(angle: number, otherAngle: number): number {
  return Math.abs(Math.sin(angle - otherAngle));
}
