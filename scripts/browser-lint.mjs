/** Lint that holds what reaches a browser to `.browserslistrc`, by MDN's data on when each feature came. */
import css from '@eslint/css';
import html from '@html-eslint/eslint-plugin-react';
import browserslist from 'browserslist';
import baseline from 'eslint-plugin-baseline-js';
import { defineConfig } from 'eslint/config';

const FIRST_BASELINE = 2015;

/**
 * The plugins take a year and no list of browsers. This is the last year whose features are in every target.
 *
 * @returns {number}
 */
function baselineYear() {
  const targets = browserslist(undefined, { path: import.meta.dirname });
  for (let year = FIRST_BASELINE; ; year++) {
    const next = browserslist(`baseline ${year + 1}`);
    if (!targets.every((target) => next.includes(target))) return year;
  }
}

const available = baselineYear();

/** @type {(ignoreFeatures: string[]) => import('eslint').Linter.Config} */
const scripts = (ignoreFeatures) => ({
  plugins: { baseline: { rules: baseline.rules } },
  rules: {
    'baseline/use-baseline': [
      'error',
      {
        available,
        ignoreFeatures,
        includeWebApis: { preset: 'auto' },
        includeJsBuiltins: { preset: 'auto' },
      },
    ],
  },
});

/** It counts as later only because Chrome once gave its error another name. */
const IN_EVERY_TARGET = ['abortsignal-timeout'];

/** For the source. With types, it knows whose member a name is. */
export const BROWSER_SOURCE = defineConfig(scripts(IN_EVERY_TARGET), {
  plugins: { html },
  rules: { 'html/use-baseline': ['error', { available }] },
});

/** The plugin misses these on a readonly array. They are all that `lib` in tsconfig.json has and a target lacks. */
export const COPYING_METHODS = ['toSorted', 'toReversed', 'toSpliced', 'with'].map((property) => ({
  property,
  message: 'Firefox has it only from 115. Copy the array, and change the copy.',
}));

/** The code that uses these looks for them first. */
const LOOKED_FOR = [
  ...['async-clipboard', 'navigation', 'network-information', 'notifications', 'proto', 'share'],
  'ua-client-hints',
];

/** For the build, which also has what Tailwind and the libraries emit. */
export const BROWSER_BUILD = defineConfig(
  { files: ['**/*.js'], extends: [scripts([...IN_EVERY_TARGET, ...LOOKED_FOR])] },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      'css/use-baseline': [
        'error',
        {
          available,
          // Tailwind sets the initial value of each `@property` by a plain rule too.
          allowAtRules: ['container', 'property'],
          allowProperties: [
            // Every target has these, some under a prefix that the build adds.
            ...['container', 'container-type', 'outline', 'user-select'],
            // Without these a control only looks plainer.
            ...['accent-color', 'field-sizing', 'forced-color-adjust', 'resize'],
          ],
          allowSelectors: ['marker'],
          // Tailwind's reset has `lh` in a rule that only Safari reads.
          allowUnits: ['cqw', 'lh'],
        },
      ],
    },
  },
);
