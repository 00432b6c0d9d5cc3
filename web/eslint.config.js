import eslint from '@eslint/js';
import typescript from 'typescript-eslint';

/** A folder of src/ imports only from itself and from the folders before it. */
const LAYERS = [
  'core',
  'storage',
  'strings',
  'ui',
  'board',
  'play',
  'rulebook',
  'analysis',
  'coach',
  'rooms',
  'backup',
  'views',
];

function layer(folder, index) {
  const barred = [...LAYERS.slice(index + 1), 'workers', 'main'];
  const pattern = { regex: `^\\.\\./(${barred.join('|')})(/|$)`, message: 'Imports run one way.' };
  return {
    files: [`src/${folder}/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
  };
}

export default typescript.config(
  { ignores: ['src/core/facts.ts'] },
  eslint.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true },
    },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'max-lines-per-function': ['error', 60],
      // Users' text must stay text, so nothing here parses markup.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-floating-promises': [
        'error',
        { allowForKnownSafeCalls: [{ from: 'package', package: 'node:test', name: 'test' }] },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  ...LAYERS.map(layer),
  {
    // A suite is one function, however short its tests are.
    files: ['tests/*.test.ts'],
    rules: { 'max-lines-per-function': 'off' },
  },
);
