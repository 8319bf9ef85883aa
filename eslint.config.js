const { readFileSync, readdirSync } = require("node:fs")
const path = require("node:path")
const js = require("@eslint/js")
const globals = require("globals")

// The scripts of release a155c37. This list only shrinks.
const EXEMPT = [
  "assets/anagram/board.js",
  "assets/anagram/entry.js",
  "assets/anagram/results.js",
  "assets/kit/choice.js",
  "assets/kit/field.js",
  "assets/kit/files.js",
  "assets/kit/frame.js",
  "assets/kit/html.js",
  "assets/kit/shared.js",
  "assets/scrabble/board.js",
  "assets/scrabble/keypad.js",
  "assets/scrabble/preview.js",
  "assets/wordle/editor.js",
  "assets/wordle/grid.js",
  "assets/wordle/palette.js",
]

const scripts = readdirSync(path.join(__dirname, "assets"), { recursive: true })
  .filter((name) => name.endsWith(".js"))
  .map((name) => path.posix.join("assets", ...name.split(path.sep)))

const source = (script) => readFileSync(path.join(__dirname, script), "utf8")

function topLevelNames(script) {
  const declarations = source(script).matchAll(/^(?:async )?(?:function\*?|class|const|let) (\w+)/gm)
  return [...declarations].map(([, name]) => name)
}

/**
 * A component's scripts are joined into one module, without imports, so a script may use what its
 * neighbours in the folder declare. It names anything from another folder in a `global` comment.
 */
function joinedWithNeighbours(script) {
  const neighbours = scripts.filter((other) => other !== script && path.dirname(other) === path.dirname(script))
  return {
    files: [script],
    languageOptions: {
      // Only the script with `render` exports. The others' top-level names are for it to use.
      sourceType: /^export /m.test(source(script)) ? "module" : "script",
      globals: Object.fromEntries(neighbours.flatMap(topLevelNames).map((name) => [name, "readonly"])),
    },
  }
}

module.exports = [
  { ignores: [".venv/", ...EXEMPT] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["eslint.config.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  {
    files: ["assets/**/*.js"],
    // Safari 16 is the oldest browser that the page serves.
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, wordtools: "readonly" } },
    rules: { "no-restricted-properties": ["error", { property: "checkVisibility", message: "Safari 16 lacks it." }] },
  },
  ...scripts.map(joinedWithNeighbours),
]
