import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { VocabularyContext } from './vocabulary';

interface Props {
  title: string;
  isAllowed: boolean;
  children: ReactNode;
}

/** Gives the builder the fields and lists that it can offer. */
export function BuilderPage({ title, isAllowed, children }: Props): ReactNode {
  const vocabulary = useRead('get', '/api/v1/rules/fields', {}, { enabled: isAllowed });
  return (
    <Page title={title}>
      {isAllowed ? (
        <Loaded query={vocabulary}>
          {({ data }) => <VocabularyContext value={data}>{children}</VocabularyContext>}
        </Loaded>
      ) : (
        <Notice tone="warn">Your role can read rules, but not write them.</Notice>
      )}
    </Page>
  );
}
