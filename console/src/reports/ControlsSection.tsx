import { Box, Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DataTable } from '../shared/DataTable';
import { formatShare } from '../shared/format';
import { Section } from '../shared/Section';
import { Count, Meter } from './cells';
import type { SectionProps } from './report';

const TOP = 8;
/** A custom rule's id is a UUID. Its name may be the same as a built-in control's. */
const CUSTOM_ID = /^[\da-f-]{36}$/;

export function ControlsSection({ report: { charts }, links }: SectionProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const controls = charts.topControls;
  const most = controls[0]?.alerts ?? 0;
  const toggle = controls.length > TOP && (
    <Button variant="default" size="xs" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? `Show the top ${TOP}` : `Show all ${controls.length}`}
    </Button>
  );
  return (
    <Section
      title="Top controls"
      description="An alert counts for each control in it. The rate leaves out alerts that are still open."
      actions={toggle}
    >
      <DataTable
        label="Top controls"
        rows={showsAll ? controls : controls.slice(0, TOP)}
        empty="No alerts in this period."
        columns={[
          {
            title: 'Control',
            cell: ({ control, name }) => (
              <Box className="wraps" miw="9rem">
                {name}{' '}
                {CUSTOM_ID.test(control) && (
                  <Text span c="dimmed">
                    · your rule
                  </Text>
                )}
              </Box>
            ),
          },
          {
            title: 'Alerts',
            cell: ({ control, alerts }) => (
              <Meter of={alerts} most={most}>
                <Count of={alerts} to={links.alerts({ control })} />
              </Meter>
            ),
          },
          {
            title: 'Open',
            align: 'right',
            cell: ({ control, open }) => (
              <Count of={open} to={links.alerts({ control, show: '' })} />
            ),
          },
          {
            title: 'False positives',
            align: 'right',
            cell: ({ control, falsePositives }) => (
              <Count of={falsePositives} to={links.alerts({ control, show: 'FALSE_POSITIVE' })} />
            ),
          },
          {
            title: 'False-positive rate',
            align: 'right',
            cell: ({ falsePositiveRate }) => formatShare(falsePositiveRate),
          },
        ]}
      />
    </Section>
  );
}
