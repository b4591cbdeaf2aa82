export interface FaceComparison {
  distance: number;
  verdict: 'same' | 'unsure' | 'different';
}

const MAX_SAME_DISTANCE = 0.55;
const MAX_UNSURE_DISTANCE = 0.7;

export function compareFaces(one: number[], other: number[]): FaceComparison {
  // Two empty descriptors are no distance apart, and must not pass for one person.
  if (one.length === 0 || one.length !== other.length) {
    throw new Error('Face descriptors must have the same length, and not be empty');
  }
  const distance = Math.hypot(...one.map((value, index) => value - other[index]!));
  if (distance <= MAX_SAME_DISTANCE) return { distance, verdict: 'same' };
  return { distance, verdict: distance <= MAX_UNSURE_DISTANCE ? 'unsure' : 'different' };
}
