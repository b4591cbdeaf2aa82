import { Anchor } from '@mantine/core';
import { Link } from 'react-router';

export const LOGIN_LINK = (
  <Anchor component={Link} to="/login">
    Back to login
  </Anchor>
);
export const REGISTER_LINK = (
  <Anchor component={Link} to="/register">
    Create an organization
  </Anchor>
);
export const FORGOT_LINK = (
  <Anchor component={Link} to="/forgot-password">
    Forgot your password?
  </Anchor>
);
