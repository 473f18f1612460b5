// For all of the project's JavaScript and TypeScript. `./dev lint` runs it from the top folder.
import path from 'node:path';

import js from '@eslint/js';
import {defineConfig} from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const report = 'tools/inspect/report/page';

export default defineConfig(
  // A .tsx file here is a Tiled tileset.
  {ignores: ['build/', 'node_modules', 'content/', 'cmake/web/*.d.ts', '**/*.tsx']},
  js.configs.recommended,
  {rules: {'eqeqeq': ['error', 'smart'], 'prefer-const': 'error', 'no-var': 'error', 'no-control-regex': 'off'}},
  {
    files: ['**/*.{ts,cts,mts}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {parserOptions: {project: path.resolve('tools/npm/tsconfig.json')}},
    rules: {'@typescript-eslint/restrict-template-expressions': ['error', {allowNumber: true}]},
  },
  {files: ['tools/system/node/*.js'], languageOptions: {sourceType: 'script'}},
  // tsc checks the names in these, by cmake/web/tsconfig.json.
  {files: ['runtime/*/browser/*.js', 'cmake/web/*.js'], languageOptions: {sourceType: 'script'}, rules: {'no-undef': 'off'}},
  {files: ['bench/**', 'tests/**', 'tools/npm/**'], languageOptions: {globals: globals.node}},
  // Tests and benchmarks pass functions to a page, which has loaded an engine.
  {
    files: ['bench/**', 'tests/**', 'examples/**', 'runtime/**'],
    languageOptions: {globals: {...globals.browser, Phaser: 'readonly', PIXI: 'readonly', pixelsOf: 'readonly'}},
  },
  // The report's scripts are joined into one, so each sees what the others declare. tsc finds the names that none does.
  {
    files: [`${report}/**/*.js`],
    languageOptions: {sourceType: 'script'},
    rules: {'no-undef': 'off', 'no-unused-vars': ['error', {vars: 'local'}]},
  },
  {files: [`${report}/*.ts`], languageOptions: {parserOptions: {project: path.resolve(report, 'tsconfig.json')}}},
);
