import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ChoiceFilter, FilterBar, SearchFilter } from '../shared/FilterBar';
import { useFilters } from '../shared/filters';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { choicesOf } from '../shared/words';
import { type Control, controlsOf, matches, TIERS, useCatalog, usePerformance } from './catalog';
import { TierSection } from './TierSection';

export function CatalogPage(): ReactNode {
  return (
    <Page
      title="Catalog"
      description="The built-in controls, with their hits and precision over the last 30 days."
    >
      <Loaded query={useCatalog()}>{(catalog) => <Controls all={controlsOf(catalog)} />}</Loaded>
    </Page>
  );
}

function Controls({ all }: { all: Control[] }): ReactNode {
  const filters = useFilters();
  const performance = usePerformance();
  const { search = '', tier, family } = filters.values;
  const families = [...new Set(all.map((control) => control.family))].sort();
  const shown = families
    .filter((one) => !family || one === family)
    .flatMap((one) => all.filter((control) => control.family === one))
    .filter((control) => (!tier || control.tier === tier) && matches(control, search));
  return (
    <>
      <FilterBar filters={filters} days={false}>
        <SearchFilter filters={filters} name="search" label="Search" hint="Name or purpose" />
        <ChoiceFilter filters={filters} name="tier" label="Tier" choices={choicesOf(TIERS)} />
        <ChoiceFilter
          filters={filters}
          name="family"
          label="Family"
          choices={choicesOf(families)}
        />
      </FilterBar>
      {performance.isError && <Notice tone="warn">Hits and precision could not be read.</Notice>}
      {shown.length === 0 && (
        <Text c="dimmed" ta="center" py="lg">
          No control matches these filters.
        </Text>
      )}
      {TIERS.map((one) => (
        <TierSection
          key={one}
          tier={one}
          controls={shown.filter((control) => control.tier === one)}
          performance={performance.data?.data}
        />
      ))}
    </>
  );
}
