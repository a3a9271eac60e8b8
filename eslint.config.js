import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

// Imports point one way: each layer may use only those before it.
const layers = ["scoring", "play", "league", "protocol", "server", "cli"];
const pure = ["scoring", "play", "league"];

const folders = (names) => ({ regex: `^(\\.\\./)+(${names.join("|")})/`, message: "Imports point one way." });
const packages = { regex: "^[^.]", message: "The rules of the sport use no package and no I/O." };

const layering = layers.map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [folders([...layers.slice(index + 1), "web"]), ...(pure.includes(layer) ? [packages] : [])] },
    ],
  },
}));

export default defineConfig(
  { ignores: ["dist", "src/server/platform/database/generated"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }] },
  },
  layering,
  {
    files: pure.map((layer) => `src/${layer}/**`),
    rules: {
      "no-restricted-globals": ["error", "process", "fetch", "setTimeout", "setInterval", "performance", "crypto"],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now" },
        { object: "Math", property: "random" },
      ],
      "no-restricted-syntax": ["error", "NewExpression[callee.name='Date'][arguments.length=0]"],
    },
  },
  {
    files: ["src/web/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "^(\\.\\./){2,}(scoring|play|league|server|cli)/", message: "Pages import only the protocol." },
          ],
        },
      ],
    },
  },
);
