/** A decoded image, upright as its EXIF data says, with three bytes a pixel. */
export interface Picture {
  width: number;
  height: number;
  rgb: Buffer;
}

export const UNREADABLE_REASONS = ['unsupported_type', 'corrupt', 'locked', 'too_large'] as const;

/** A file that gives no picture. Its message is for the person who sent it. */
export class UnreadableFile extends Error {
  constructor(
    readonly reason: (typeof UNREADABLE_REASONS)[number],
    message: string,
  ) {
    super(message);
  }
}
