import { askForMoves, readState, sendFrames, skipLiveness, type State } from '../api';
import { type Camera, withCamera } from '../camera';
import { actions, button, firstPressed, paragraph, pressed } from '../dom';
import { filmMoves } from '../head-turns';
import { notice, show } from '../screen';

export async function livenessStep(state: State): Promise<State> {
  const frames = await withCamera('face', async (camera) => {
    if (!(await isReady(camera, state))) return undefined;
    return filmMoves(camera, await askForMoves());
  });
  if (!frames) return withoutCamera(state);
  // The server has no moves to give when the tries are used up.
  return frames.length > 0 ? sendFrames(frames) : readState();
}

/** True once the person presses Start, and false if the camera does not open. */
async function isReady(camera: Camera, { retake, livenessAttemptsLeft }: State): Promise<boolean> {
  const start = button('Start');
  const tries = livenessAttemptsLeft === 1 ? '1 try' : `${livenessAttemptsLeft} tries`;
  start.disabled = true;
  show(
    'A few head turns',
    notice(retake && `${retake} You have ${tries} left.`),
    camera.view,
    paragraph('Keep the phone still, with your face in the oval. Turn when asked.'),
    actions(start),
  );
  if (!(await camera.opened)) return false;
  start.disabled = false;
  await pressed(start);
  return true;
}

async function withoutCamera(state: State): Promise<State> {
  const retry = button('Try the camera again');
  const skip = button('Continue without a camera', 'plain');
  show(
    'We cannot use your camera',
    paragraph('Allow the camera in your browser, or open this link on a phone that has one.'),
    paragraph(`Without it, ${state.organizationName} may not be able to confirm that it is you.`),
    actions(retry, skip),
  );
  const choice = await firstPressed(retry, skip);
  return choice === skip ? skipLiveness() : state;
}
