import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (files, regex, message, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['dist', 'api', 'storybook-static', 'test/fixtures']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['test/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },

  // Imports point one way: stories → widget → controller → solver → engine.
  forbid(['src/engine/*.ts'], '^(?!\\./[\\w-]+\\.js$)', 'The engine imports nothing but the engine.'),
  forbid(['src/solver/*.ts'], '^(?!\\./|\\.\\./index\\.js$)', 'The solver uses only the engine’s public entry point.'),
  forbid(
    ['src/solver/*/*.ts'],
    '^(?!\\.\\.?/([\\w-]+/)?[\\w-]+\\.js$|\\.\\./\\.\\./index\\.js$)',
    'The solver uses only the engine’s public entry point.',
  ),
  forbid(
    ['widget/src/**'],
    '^(?!\\.|forty-thieves(/solver|/controller)?$)|/(src|stories)/',
    'The widget uses only the public entry points: forty-thieves, forty-thieves/solver and forty-thieves/controller.',
  ),
  forbid(
    ['src/controller/**'],
    '^(?!\\.|forty-thieves(/solver)?$)|^\\.\\./\\.\\./',
    'The controller uses only the public entry points: forty-thieves and forty-thieves/solver.',
  ),
  {
    files: ['src/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator'] },
  },
);
