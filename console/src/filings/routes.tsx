import './filings.css';
import type { ReactNode } from 'react';
import { Outlet, type RouteObject } from 'react-router';
import { useCan } from '../api/me';
import { NotFoundPage } from '../app/ErrorPages';
import { FilingPage } from './register/FilingPage';
import { FilingsPage } from './register/FilingsPage';
import { FilingSettingsPage } from './settings/FilingSettingsPage';
import { StrPage } from './str/StrPage';
import { ReportablePage } from './thresholds/ReportablePage';
import { CorrectionPage, NewReportPage } from './thresholds/report-pages';

/** A role that may not know of filings finds nothing at these addresses, not even a refusal. */
function Gate(): ReactNode {
  return useCan('GET /api/v1/regulatory-filings') ? <Outlet /> : <NotFoundPage />;
}

export const filingRoutes: RouteObject = {
  Component: Gate,
  children: [
    { path: '/cases/:id/str', Component: StrPage },
    { path: '/filings', Component: FilingsPage },
    { path: '/filings/reportable', Component: ReportablePage },
    { path: '/filings/new', Component: NewReportPage },
    { path: '/filings/settings', Component: FilingSettingsPage },
    { path: '/filings/:id', Component: FilingPage },
    { path: '/filings/:id/correct', Component: CorrectionPage },
  ],
};
