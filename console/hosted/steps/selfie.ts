import { sendSelfie, type State } from '../api';
import { askForPhoto } from '../photo';

export async function selfieStep({ retake }: State): Promise<State> {
  const photo = await askForPhoto({
    subject: 'face',
    title: 'Take a selfie',
    tips: ['Face the light, with your face in the oval.', 'Take off sunglasses or a mask.'],
    question: 'Is your whole face clear, with nobody else in view?',
    problem: retake,
  });
  return sendSelfie(photo);
}
