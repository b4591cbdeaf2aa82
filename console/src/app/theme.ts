import { createTheme, type CSSVariablesResolver } from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 6,
  respectReducedMotion: true,
  cursorType: 'pointer',
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  headings: {
    fontWeight: '600',
    sizes: {
      h1: { fontSize: '1.25rem' },
      h2: { fontSize: '0.9375rem' },
      h3: { fontSize: '0.8125rem' },
    },
  },
  colors: {
    dark: [
      '#e4e5e9',
      '#c2c4cc',
      '#a0a3ad',
      '#73767f',
      '#33353d',
      '#26282e',
      '#1e2025',
      '#16171b',
      '#111215',
      '#0b0c0e',
    ],
  },
  components: {
    Button: { defaultProps: { fw: 500 } },
    Modal: { defaultProps: { centered: true, closeButtonProps: { 'aria-label': 'Close' } } },
    NumberInput: { defaultProps: { hideControls: true, allowNegative: false } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
  },
});

/** Mantine's own secondary and error text is too faint for WCAG AA. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-text': '#1a1c21',
    '--mantine-color-dimmed': '#5c616b',
    '--mantine-color-placeholder': '#6d727c',
    '--mantine-color-error': '#b42318',
    '--mantine-color-default-border': '#e2e4e9',
  },
  dark: {
    '--mantine-color-placeholder': '#8f929c',
    '--mantine-color-error': '#ff9b93',
    '--mantine-color-anchor': '#9db1ff',
  },
});
