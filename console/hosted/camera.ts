import { element } from './dom';

export type Subject = 'document' | 'face';

const JPEG_QUALITY = 0.85;
const VIDEO: Record<Subject, MediaTrackConstraints> = {
  document: { facingMode: 'environment', width: { ideal: 2560 }, height: { ideal: 1920 } },
  face: { facingMode: 'user', width: { ideal: 1280 }, height: { ideal: 960 } },
};

/** A live view with a guide. Only the style sheet mirrors a face, so no capture is mirrored. */
export class Camera {
  readonly view: HTMLElement;
  /** False when there is no camera, or the person does not allow it. */
  readonly opened: Promise<boolean>;
  private readonly video = element('video', { muted: true, playsInline: true, ariaHidden: 'true' });
  private stream?: MediaStream;
  private isReleased = false;

  constructor(subject: Subject) {
    const guide = element('div', { className: 'guide' });
    this.view = element('div', { className: `camera ${subject}` }, this.video, guide);
    this.opened = this.open(subject);
  }

  /** A video pauses when it leaves the screen. */
  play(): Promise<void> {
    return this.video.play();
  }

  /** The whole frame, scaled down so that neither side is longer than this. */
  async capture(longestSide: number): Promise<Blob> {
    if (!this.stream?.active) throw new Error('The camera has stopped.');
    const { videoWidth, videoHeight } = this.video;
    const scale = Math.min(1, longestSide / Math.max(videoWidth, videoHeight));
    const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
    const canvas = element('canvas', { width, height });
    canvas.getContext('2d')!.drawImage(this.video, 0, 0, width, height);
    const photo = await new Promise<Blob | null>((resolve) => {
      canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY);
    });
    if (!photo) throw new Error('The camera gave no picture.');
    return photo;
  }

  release(): void {
    this.isReleased = true;
    this.stream?.getTracks().forEach((track) => track.stop());
  }

  private async open(subject: Subject): Promise<boolean> {
    try {
      this.stream = await navigator.mediaDevices.getUserMedia({ video: VIDEO[subject] });
      // The person may have moved on while the browser was asking for permission.
      if (this.isReleased) throw new Error('The camera is no longer wanted.');
      this.video.srcObject = this.stream;
      await this.play();
      return true;
    } catch {
      this.release();
      return false;
    }
  }
}

export async function withCamera<Result>(
  subject: Subject,
  use: (camera: Camera) => Promise<Result>,
): Promise<Result> {
  const camera = new Camera(subject);
  try {
    return await use(camera);
  } finally {
    camera.release();
  }
}
