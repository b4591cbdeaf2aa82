import { PageLink } from '../shared/PageLink';

export const LOGIN_LINK = <PageLink to="/login">Back to login</PageLink>;
export const REGISTER_LINK = <PageLink to="/register">Create an organization</PageLink>;
export const FORGOT_LINK = <PageLink to="/forgot-password">Forgot your password?</PageLink>;
