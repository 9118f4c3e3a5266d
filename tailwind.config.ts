import type { Config } from 'tailwindcss';

/** The values, for light and for dark, are in app/globals.css. */
const COLOR_TOKENS = [
  ...['page', 'card', 'well', 'line', 'edge', 'ink', 'muted'],
  ...['accent', 'on-accent', 'accent-text', 'brass', 'on-brass', 'danger', 'on-danger'],
  ...['accent-tint', 'brass-tint', 'well-tint'],
];

export default {
  theme: {
    extend: {
      colors: Object.fromEntries(COLOR_TOKENS.map((token) => [token, `var(--${token})`])),
      fontFamily: {
        sans: ['"Figtree Variable"', 'system-ui', 'sans-serif'],
        display: ['Fraunces', 'Georgia', 'serif'],
      },
      keyframes: { cheer: { from: { scale: '0', rotate: '-40deg' } } },
      animation: { cheer: 'cheer 600ms cubic-bezier(0.3, 1.8, 0.5, 1)' },
      boxShadow: { card: 'var(--card-shadow)' },
    },
  },
} satisfies Config;
