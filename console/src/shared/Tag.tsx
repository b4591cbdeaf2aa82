import type { ReactNode } from 'react';

export type Tone = 'good' | 'warn' | 'bad';

interface Props {
  tone?: Tone;
  hollow?: boolean;
  children: ReactNode;
}

export function Tag({ tone, hollow, children }: Props): ReactNode {
  return (
    <span className="tag" data-tone={tone} data-hollow={hollow || undefined}>
      {children}
    </span>
  );
}
