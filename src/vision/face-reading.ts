export interface Face {
  /** The recogniser's 128 numbers. Near ones belong to one person. */
  descriptor: number[];
  /** Estimates, and poor ones. */
  age: number;
  gender: 'male' | 'female';
  /** Whatever judging a head turn needs. */
  pose: Record<string, number>;
}

export interface FaceReading {
  /** Faces big enough to be a subject of the picture. */
  count: number;
  /** The largest. */
  face?: Face;
  /** What to do differently, when it will not do as a selfie: no face, several, small, dark or blurred. */
  retake?: string;
}
