import type { Point } from '../geometry.js';

/** Coefficients, then the value that they must sum to. */
type Equation = number[];

const UNKNOWNS = 8;

/** The perspective view of a plane that best takes each point of `from` to its twin in `to`. */
export function fitHomography(from: Point[], to: Point[]): (point: Point) => Point {
  const equations = from.flatMap(({ x, y }, index) => {
    const target = to[index]!;
    return [
      [x, y, 1, 0, 0, 0, -x * target.x, -y * target.x, target.x],
      [0, 0, 0, x, y, 1, -x * target.y, -y * target.y, target.y],
    ];
  });
  const h = solve(leastSquares(equations));
  return ({ x, y }) => {
    const depth = h[6]! * x + h[7]! * y + 1;
    return {
      x: (h[0]! * x + h[1]! * y + h[2]!) / depth,
      y: (h[3]! * x + h[4]! * y + h[5]!) / depth,
    };
  };
}

/** The normal equations: one for each unknown. */
function leastSquares(equations: Equation[]): Equation[] {
  return Array.from({ length: UNKNOWNS }, (_, row) =>
    Array.from({ length: UNKNOWNS + 1 }, (_, column) =>
      equations.reduce((sum, equation) => sum + equation[row]! * equation[column]!, 0),
    ),
  );
}

/** Gauss-Jordan elimination. Normal equations are positive definite, so rows need no swapping. */
function solve(equations: Equation[]): number[] {
  let rows = equations;
  for (let unknown = 0; unknown < UNKNOWNS; unknown++) {
    const pivotRow = rows[unknown]!;
    const pivot = pivotRow.map((value) => value / pivotRow[unknown]!);
    rows = rows.map((row) =>
      row === pivotRow ? pivot : row.map((value, at) => value - row[unknown]! * pivot[at]!),
    );
  }
  return rows.map((row) => row[UNKNOWNS]!);
}
