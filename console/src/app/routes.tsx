import { createBrowserRouter, Navigate } from 'react-router';
import { AccountPage } from '../account/AccountPage';
import { ConfirmEmailPage } from '../account/ConfirmEmailPage';
import { AlertPage } from '../alerts/AlertPage';
import { AlertsPage } from '../alerts/AlertsPage';
import { AuditLogPage } from '../audit/AuditLogPage';
import { CasePage } from '../cases/CasePage';
import { CasesPage } from '../cases/CasesPage';
import { CatalogPage } from '../catalog/CatalogPage';
import { ControlPage } from '../catalog/ControlPage';
import { CustomerPage } from '../customers/CustomerPage';
import { DeliveriesPage } from '../deliveries/DeliveriesPage';
import { filingRoutes } from '../filings/routes';
import { FirstRunPage } from '../first-run/FirstRunPage';
import { EndpointsPage } from '../identity/endpoints/EndpointsPage';
import { ProvidersPage } from '../identity/providers/ProvidersPage';
import { ReviewQueuePage } from '../identity/verifications/ReviewQueuePage';
import { VerificationPage } from '../identity/verifications/VerificationPage';
import { VerificationsPage } from '../identity/verifications/VerificationsPage';
import { WalletPage } from '../identity/wallet/WalletPage';
import { ImportsPage } from '../imports/ImportsPage';
import { RunPage } from '../imports/runs/RunPage';
import { KeysPage } from '../keys/KeysPage';
import { AcceptInvitationPage } from '../login/AcceptInvitationPage';
import { ForgotPasswordPage } from '../login/ForgotPasswordPage';
import { LoginPage } from '../login/LoginPage';
import { RegisterPage } from '../login/RegisterPage';
import { ResetPasswordPage } from '../login/ResetPasswordPage';
import { MembersPage } from '../members/MembersPage';
import { ChannelsPage } from '../notifications/ChannelsPage';
import { NotificationsPage } from '../notifications/NotificationsPage';
import { OverviewPage } from '../reports/OverviewPage';
import { ApprovalsPage } from '../rules/approvals/ApprovalsPage';
import { EditRulePage } from '../rules/builder/EditRulePage';
import { NewRulePage } from '../rules/builder/NewRulePage';
import { RulePage } from '../rules/RulePage';
import { RulesPage } from '../rules/RulesPage';
import { ClearedHitsPage } from '../screening/ClearedHitsPage';
import { ListsPage } from '../screening/lists/ListsPage';
import { OwnListPage } from '../screening/own/OwnListPage';
import { SearchPage } from '../screening/search/SearchPage';
import { SettingsPage } from '../settings/SettingsPage';
import { ThresholdsPage } from '../settings/ThresholdsPage';
import { TransactionPage } from '../transactions/TransactionPage';
import { TransactionsPage } from '../transactions/TransactionsPage';
import { CrashPage, NotFoundPage } from './ErrorPages';
import { Frame } from './Frame';
import { RequireLogin } from './RequireLogin';

const framed = [
  { path: '/', Component: OverviewPage },
  { path: '/get-started', Component: FirstRunPage },
  { path: '/transactions', Component: TransactionsPage },
  { path: '/transactions/:id', Component: TransactionPage },
  { path: '/alerts', Component: AlertsPage },
  { path: '/alerts/:id', Component: AlertPage },
  { path: '/cases', Component: CasesPage },
  { path: '/cases/:id', Component: CasePage },
  filingRoutes,
  { path: '/imports', Component: ImportsPage },
  { path: '/imports/:id', Component: RunPage },
  { path: '/rules', Component: RulesPage },
  { path: '/rules/approvals', Component: ApprovalsPage },
  { path: '/rules/new', Component: NewRulePage },
  { path: '/rules/:id', Component: RulePage },
  { path: '/rules/:id/edit', Component: EditRulePage },
  { path: '/catalog', Component: CatalogPage },
  { path: '/catalog/:id', Component: ControlPage },
  { path: '/customer', Component: CustomerPage },
  { path: '/identity', element: <Navigate to="/identity/verifications" replace /> },
  { path: '/identity/verifications', Component: VerificationsPage },
  { path: '/identity/verifications/:id', Component: VerificationPage },
  { path: '/identity/review', Component: ReviewQueuePage },
  { path: '/identity/providers', Component: ProvidersPage },
  { path: '/identity/wallet', Component: WalletPage },
  { path: '/identity/endpoints', Component: EndpointsPage },
  { path: '/screening', element: <Navigate to="/screening/search" replace /> },
  { path: '/screening/search', Component: SearchPage },
  { path: '/screening/lists', Component: ListsPage },
  { path: '/screening/own-list', Component: OwnListPage },
  { path: '/screening/cleared-hits', Component: ClearedHitsPage },
  { path: '/notifications', Component: NotificationsPage },
  { path: '/notifications/channels', Component: ChannelsPage },
  { path: '/deliveries', Component: DeliveriesPage },
  { path: '/thresholds', Component: ThresholdsPage },
  { path: '/members', Component: MembersPage },
  { path: '/keys', Component: KeysPage },
  { path: '/settings', Component: SettingsPage },
  { path: '/audit-log', Component: AuditLogPage },
  { path: '/account', Component: AccountPage },
  { path: '/confirm-email', Component: ConfirmEmailPage },
  { path: '*', Component: NotFoundPage },
];

export const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    children: [
      { path: '/register', Component: RegisterPage },
      { path: '/login', Component: LoginPage },
      { path: '/forgot-password', Component: ForgotPasswordPage },
      { path: '/reset-password', Component: ResetPasswordPage },
      { path: '/accept-invite', Component: AcceptInvitationPage },
      { Component: RequireLogin, children: [{ Component: Frame, children: framed }] },
    ],
  },
]);
