const CALLERS = {
  anyone: { credentials: [], roles: [] },
  identityKey: { credentials: ['identity-key'], roles: [] },
  ingestionKey: { credentials: ['ingestion-key'], roles: [] },
  member: { credentials: ['login'], roles: ['ADMIN', 'RISK_LEAD', 'ANALYST', 'VIEWER'] },
  investigator: { credentials: ['login'], roles: ['ADMIN', 'RISK_LEAD', 'ANALYST'] },
  lead: { credentials: ['login'], roles: ['ADMIN', 'RISK_LEAD'] },
  admin: { credentials: ['login'], roles: ['ADMIN'] },
};

/** The method, the path, and the status of success where it is not 200. */
const ROUTES_BY_CALLER = {
  anyone: `
    POST /api/v1/auth/invitations/accept
    GET /api/v1/auth/invitations/{token}
    POST /api/v1/auth/login
    POST /api/v1/auth/mfa/verify-login
    POST /api/v1/auth/password-reset/complete
    POST /api/v1/auth/password-reset/request
    GET /api/v1/auth/password-reset/{token}
    POST /api/v1/auth/register 201
    POST /v1/accounts/password-reset/complete`,
  identityKey: `
    GET /v1/artifacts/{artifact_id}
    POST /v1/artifacts/{artifact_id}/complete-upload
    GET /v1/artifacts/{artifact_id}/jobs
    POST /v1/artifacts/{artifact_id}/refresh-upload-target
    GET /v1/businesses/{subject_id}
    POST /v1/sessions/kyb 201
    POST /v1/sessions/kyc 201
    GET /v1/sessions/{session_id}
    POST /v1/subjects/{subject_id}/access-events 202
    POST /v1/subjects/{subject_id}/business-director-changes 202
    GET /v1/subjects/{subject_id}/context
    GET /v1/subjects/{subject_id}/risk
    POST /v1/subjects/{subject_id}/screening-events 202
    POST /v1/subjects/{subject_id}/security-events 202
    POST /v1/verifications/kyb
    POST /v1/verifications/kyc
    GET /v1/verifications/{verification_id}
    POST /v1/verifications/{verification_id}/artifacts 201
    GET /v1/verifications/{verification_id}/artifacts
    POST /v1/verifications/{verification_id}/documents 201
    GET /v1/verifications/{verification_id}/documents
    GET /v1/wallet
    GET /v1/webhooks/deliveries
    GET /v1/webhooks/deliveries/{delivery_id}
    POST /v1/webhooks/endpoints 201
    GET /v1/webhooks/endpoints
    GET /v1/webhooks/endpoints/{endpoint_id}
    POST /v1/webhooks/endpoints/{endpoint_id}/activate
    POST /v1/webhooks/endpoints/{endpoint_id}/deactivate
    GET /v1/webhooks/endpoints/{endpoint_id}/deliveries
    POST /v1/webhooks/endpoints/{endpoint_id}/rotate-secret`,
  ingestionKey: `
    POST /api/v1/transactions
    POST /api/v1/transactions/adapters/{adapterKey}
    POST /api/v1/transactions/challenge-events
    POST /api/v1/transactions/resolve-challenge`,
  member: `
    GET /api/v1/alerts
    GET /api/v1/alerts/streaming
    POST /api/v1/auth/change-password
    GET /api/v1/auth/me
    POST /api/v1/auth/mfa/disable
    POST /api/v1/auth/mfa/setup
    POST /api/v1/auth/mfa/verify-setup
    GET /api/v1/cases
    GET /api/v1/cases/{id}
    GET /api/v1/cases/{id}/attachments/{attachmentId}/download
    GET /api/v1/cases/{id}/export
    POST /api/v1/cases/{id}/read-state
    GET /api/v1/notifications
    GET /api/v1/notifications/preferences
    PUT /api/v1/notifications/preferences
    POST /api/v1/notifications/read-all
    GET /api/v1/notifications/streaming
    PATCH /api/v1/notifications/{id}/read
    GET /api/v1/orgs/audit-logs
    GET /api/v1/orgs/me
    GET /api/v1/reports/overview
    GET /api/v1/reports/overview/export.csv
    GET /api/v1/rules
    GET /api/v1/rules/catalog
    GET /api/v1/transactions
    GET /api/v1/transactions/adapters
    GET /api/v1/transactions/stats
    GET /api/v1/transactions/{id}/narrative
    GET /api/v1/transactions/{id}/related-activity`,
  investigator: `
    POST /api/v1/ai/narrative
    PATCH /api/v1/alerts/{id}
    POST /api/v1/alerts/{id}/open-case 201
    PATCH /api/v1/cases/{id}
    POST /api/v1/cases/{id}/attachments 201
    PUT /api/v1/cases/{id}/export/goaml/context
    PUT /api/v1/cases/{id}/export/goaml/enrichment
    GET /api/v1/cases/{id}/export/goaml/validate
    POST /api/v1/cases/{id}/notes 201
    GET /api/v1/regulatory-filings
    GET /api/v1/regulatory-filings/{id}/download
    GET /api/v1/transactions/imports
    POST /api/v1/transactions/imports/inspect
    GET /api/v1/transactions/imports/mapping-profiles
    POST /api/v1/transactions/imports/mapping-profiles 201
    PATCH /api/v1/transactions/imports/mapping-profiles/{id}
    POST /api/v1/transactions/imports/runs 201
    POST /api/v1/transactions/imports/validate
    GET /api/v1/transactions/imports/{id}`,
  lead: `
    POST /api/v1/ai/rules/build
    GET /api/v1/cases/{id}/export/goaml
    POST /api/v1/notifications/channels 201
    PATCH /api/v1/notifications/channels/{id}
    DELETE /api/v1/notifications/channels/{id}
    PUT /api/v1/notifications/channels/{id}/subscriptions
    GET /api/v1/notifications/deliveries
    GET /api/v1/notifications/settings
    PATCH /api/v1/orgs/case-creation-policy
    PATCH /api/v1/orgs/thresholds
    PATCH /api/v1/orgs/webhook
    PATCH /api/v1/regulatory-filings/{id}/status
    POST /api/v1/rules 201
    PATCH /api/v1/rules/{id}/status
    DELETE /api/v1/transactions/imports/mapping-profiles/{id}
    DELETE /api/v1/transactions/imports/{id}
    POST /api/v1/transactions/imports/{id}/cancel
    POST /api/v1/transactions/imports/{id}/purge-payload
    POST /api/v1/transactions/imports/{id}/retry`,
  admin: `
    PATCH /api/v1/orgs/allowed-ips
    DELETE /api/v1/orgs/api-key
    POST /api/v1/orgs/api-key/generate
    POST /api/v1/orgs/api-key/rotate
    POST /api/v1/orgs/members
    PATCH /api/v1/orgs/members/{membershipId}
    DELETE /api/v1/orgs/members/{membershipId}
    POST /api/v1/orgs/members/{membershipId}/resend-invite
    PATCH /api/v1/orgs/sla
    POST /api/v1/orgs/webhook/rotate-secret
    PATCH /api/v1/rules/catalog/{id}/override
    DELETE /api/v1/rules/{id}`,
};

/** The routes that clients of the two specifications rely on. The product has more. */
export const SPECIFIED_ROUTES = Object.entries(ROUTES_BY_CALLER).flatMap(([caller, lines]) =>
  lines
    .trim()
    .split('\n')
    .map((line) => {
      const [method, path, status = '200'] = line.trim().split(' ');
      return { name: `${method} ${path}`, ...CALLERS[caller], status };
    }),
);
