import { SimpleGrid, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

const REQUIRED = { required: true, withAsterisk: false };

export function RequiredInput(props: TextInputProps): ReactNode {
  return <TextInput {...REQUIRED} {...props} />;
}

export function EmailInput(props: TextInputProps): ReactNode {
  return <RequiredInput label="Email" type="email" autoComplete="username" {...props} />;
}

export function CurrentPasswordInput(props: TextInputProps): ReactNode {
  return (
    <RequiredInput label="Password" type="password" autoComplete="current-password" {...props} />
  );
}

export function NewPasswordInput(props: TextInputProps): ReactNode {
  return (
    <RequiredInput
      label="New password"
      description="8 to 128 characters, and not a common one."
      type="password"
      autoComplete="new-password"
      {...props}
    />
  );
}

export function CodeInput(props: TextInputProps): ReactNode {
  return <RequiredInput label="Code" autoComplete="one-time-code" spellCheck={false} {...props} />;
}

interface NameProps {
  inputProps: (field: 'firstName' | 'lastName') => TextInputProps;
  required?: boolean;
}

export function NameInputs({ inputProps, required }: NameProps): ReactNode {
  const Input = required ? RequiredInput : TextInput;
  return (
    <SimpleGrid cols={2} spacing="sm">
      <Input label="First name" autoComplete="given-name" {...inputProps('firstName')} />
      <Input label="Last name" autoComplete="family-name" {...inputProps('lastName')} />
    </SimpleGrid>
  );
}
