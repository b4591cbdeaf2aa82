import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router';

const CountContext = createContext(0);
const SetCountContext = createContext<((change: (count: number) => number) => void) | null>(null);

export function useHasUnsaved(): boolean {
  return use(CountContext) > 0;
}

export function useReportUnsaved(isUnsaved: boolean): void {
  const setCount = use(SetCountContext);
  useEffect(() => {
    if (!isUnsaved) return undefined;
    setCount?.((count) => count + 1);
    return () => setCount?.((count) => count - 1);
  }, [isUnsaved, setCount]);
}

/** Counts the forms inside it that have unsaved input, and asks before they are left. */
export function UnsavedGuard({ children }: { children: ReactNode }): ReactNode {
  const [count, setCount] = useState(0);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      count > 0 && currentLocation.pathname !== nextLocation.pathname,
  );
  // The router sees neither a reload nor a closed tab.
  useBeforeUnload((event) => {
    if (count > 0) event.preventDefault();
  });
  return (
    <SetCountContext value={setCount}>
      <CountContext value={count}>{children}</CountContext>
      {blocker.state === 'blocked' && (
        <Modal opened onClose={() => blocker.reset()} title={<b>Leave without saving?</b>}>
          <Stack>
            <Text>What you have typed and not saved will be lost.</Text>
            <Group justify="end" gap="xs">
              <Button variant="default" onClick={() => blocker.reset()} data-autofocus>
                Stay
              </Button>
              <Button color="red.9" onClick={() => blocker.proceed()}>
                Leave
              </Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </SetCountContext>
  );
}
