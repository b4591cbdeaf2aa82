declare module 'heic-decode' {
  interface HeicImage {
    width: number;
    height: number;
    decode(): Promise<{ width: number; height: number; data: Uint8ClampedArray }>;
  }

  const heic: {
    /** Reads the headers only. */
    all(input: { buffer: Buffer }): Promise<HeicImage[] & { dispose(): void }>;
  };
  export default heic;
}
