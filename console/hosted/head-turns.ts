import type { Move } from './api';
import type { Camera } from './camera';
import { element, pause } from './dom';
import { show } from './screen';

const LONGEST_SIDE = 640;
const COUNTDOWN = ['3', '2', '1'];
const COUNT_MS = 800;
const BUZZ_MS = 40;

/** The view is a mirror, so the person's own left is the left of the screen. */
const CUES: Record<Move, { words: string; sign: string }> = {
  front: { words: 'Look straight ahead', sign: '◎' },
  left: { words: 'Turn to your left', sign: '←' },
  right: { words: 'Turn to your right', sign: '→' },
};

/** One unmirrored JPEG for each move, in base64. */
export async function filmMoves(camera: Camera, moves: Move[]): Promise<string[]> {
  const instruction = element('p', { className: 'instruction', ariaLive: 'assertive' });
  const sign = element('span');
  const count = element('span');
  const progress = element('progress', { max: moves.length, value: 0, ariaLabel: 'Moves made' });
  camera.view.append(element('div', { className: 'cue', ariaHidden: 'true' }, sign, count));
  show('Follow each move', instruction, camera.view, progress);
  await camera.play();

  const frames: string[] = [];
  for (const move of moves) {
    instruction.textContent = CUES[move].words;
    sign.textContent = CUES[move].sign;
    await countDown(count);
    frames.push(await toBase64(await camera.capture(LONGEST_SIDE)));
    progress.value = frames.length;
    // Someone who has turned away may not see the screen change.
    if ('vibrate' in navigator && window.parent === window) navigator.vibrate(BUZZ_MS);
  }
  return frames;
}

async function countDown(display: HTMLElement): Promise<void> {
  for (const count of COUNTDOWN) {
    display.textContent = count;
    await pause(COUNT_MS);
  }
}

async function toBase64(photo: Blob): Promise<string> {
  const bytes = new Uint8Array(await photo.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}
