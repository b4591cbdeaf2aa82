import { type Camera, type Subject, withCamera } from './camera';
import { actions, button, element, firstPressed, list, paragraph, pressed } from './dom';
import { notice, show } from './screen';

export interface PhotoRequest {
  subject: Subject;
  title: string;
  tips: string[];
  /** What to look for in the preview. */
  question: string;
  problem?: string | null;
}

const LONGEST_SIDE = 2000;
const IMAGES = 'image/jpeg,image/png,image/webp,image/heic,image/heif,.heic,.heif';
const FILE_TYPES: Record<Subject, string> = {
  document: `${IMAGES},application/pdf`,
  face: IMAGES,
};

/** A photo or file that the person has seen and wants to send. */
export async function askForPhoto(request: PhotoRequest): Promise<Blob> {
  for (;;) {
    const photo = await withCamera(request.subject, (camera) => takeOrChoose(camera, request));
    if (await isApproved(photo, request.question)) return photo;
  }
}

async function takeOrChoose(camera: Camera, request: PhotoRequest): Promise<Blob> {
  const { subject, title, tips, problem = null } = request;
  const take = button('Take photo');
  const choose = button('Choose a file', 'plain');
  const input = element('input', { type: 'file', accept: FILE_TYPES[subject], hidden: true });
  choose.onclick = () => input.click();
  take.disabled = true;
  show(title, notice(problem), camera.view, list(tips), actions(take, choose, input));

  void camera.opened.then((isOpen) => {
    take.disabled = !isOpen;
    if (isOpen) return;
    camera.view.replaceWith(notice('We cannot use your camera. You can choose a file instead.'));
    choose.className = 'primary';
    take.remove();
  });
  const taken = pressed(take).then(() => camera.capture(LONGEST_SIDE));
  return Promise.race([taken, chosenFile(input)]);
}

function chosenFile(input: HTMLInputElement): Promise<File> {
  return new Promise((resolve) => {
    input.onchange = () => {
      const file = input.files?.[0];
      if (file) resolve(file);
    };
  });
}

async function isApproved(photo: Blob, question: string): Promise<boolean> {
  const src = URL.createObjectURL(photo);
  const preview = element('img', { src, alt: 'What you are about to send', className: 'preview' });
  // No browser shows a PDF as an image, and few show HEIC.
  preview.onerror = () => {
    const name = photo instanceof File ? photo.name : 'Your photo';
    preview.replaceWith(element('p', { className: 'file' }, name));
  };
  const use = button('Use this');
  const retake = button('Retake', 'plain');
  show('Check before you send', preview, paragraph(question), actions(use, retake));
  const choice = await firstPressed(use, retake);
  URL.revokeObjectURL(src);
  return choice === use;
}
