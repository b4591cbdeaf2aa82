import { Image, Modal, UnstyledButton } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../../shared/Loaded';
import { usePreviewImage } from './preview-image';

export function Preview({ artifactId, title }: { artifactId: string; title: string }): ReactNode {
  const [isEnlarged, setIsEnlarged] = useState(false);
  return (
    <Loaded query={usePreviewImage(artifactId)}>
      {(source) => (
        <>
          <UnstyledButton
            className="preview"
            aria-label={`Enlarge the ${title.toLowerCase()}`}
            onClick={() => setIsEnlarged(true)}
          >
            <Image src={source} alt={title} h={240} fit="contain" />
          </UnstyledButton>
          <Modal opened={isEnlarged} onClose={() => setIsEnlarged(false)} title={title} size={1200}>
            <Image src={source} alt={title} h="75dvh" fit="contain" />
          </Modal>
        </>
      )}
    </Loaded>
  );
}
