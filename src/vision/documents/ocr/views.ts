/** A way to show a line to the recogniser. A misreading seldom survives a change of view. */
export interface View {
  /** Added above and below, in line heights. */
  margin: number;
  stretch: number;
  /** At its natural width, the recogniser drops characters from an MRZ. */
  mrzStretch: number;
  filter: 'none' | 'soften' | 'bleach' | 'erase';
}

export const PLAIN_VIEW: View = { margin: 0.04, stretch: 1.1, mrzStretch: 1.5, filter: 'none' };

export const OTHER_VIEWS: View[] = [
  { margin: 0.1, stretch: 1.35, mrzStretch: 1.8, filter: 'bleach' },
  { margin: 0, stretch: 1.25, mrzStretch: 1.35, filter: 'soften' },
  { margin: 0.2, stretch: 1.6, mrzStretch: 2, filter: 'erase' },
];
