// Which folder may import which. Imports of types count too.

/** Each may import only those before it. */
const layers = [
  "scoring",
  "play",
  "chance",
  "competition",
  "league",
  "tournament",
  "statistics",
  "money",
  "pots",
  "protocol",
  "server",
  "cli",
];
const pure = ["scoring", "play", "chance", "competition", "league", "tournament", "statistics", "money", "pots"];

/** The folders of src/server. Each may import only those before it, so they can form no circle. */
const features = [
  "platform",
  "games",
  "bowlers",
  "sheets",
  "lanes",
  "centre",
  "displays",
  "backup",
  "leagues",
  "tournaments",
  "messages",
  "attendance",
  "sharing",
  "money",
  "pots",
  "me",
  "records",
  "history",
  "keys",
  "export",
  "import",
  "restore",
  "health",
];

/** In no layer, so that the command can print the version without loading the server. */
const VERSION_FILE = "^src/version\\.ts$";

const anyOf = (names) => `(${names.join("|")})`;

/** A folder that is missing from its list may import nothing else there, and nothing may import it. */
function inOrder(root, folders) {
  const listed = folders.map((folder, index) => ({
    name: `${folder}-imports-only-what-is-before-it`,
    from: { path: `^${root}/${folder}/` },
    to: { path: `^${root}/`, pathNot: [`^${root}/${anyOf(folders.slice(0, index + 1))}/`, VERSION_FILE] },
  }));
  const unlisted = {
    name: "list-this-folder-in-.dependency-cruiser.js",
    from: { path: `^${root}/([^/]+)/`, pathNot: [`^${root}/${anyOf(folders)}/`, "^src/web/"] },
    to: { path: `^${root}/`, pathNot: `^${root}/$1/` },
  };
  return [...listed, unlisted];
}

const rules = [
  { name: "no-circle", from: {}, to: { circular: true } },
  ...inOrder("src", layers),
  ...inOrder("src/server", features),
  { name: "the-rules-of-the-sport-use-no-package", from: { path: `^src/${anyOf(pure)}/` }, to: { pathNot: "^src/" } },
  {
    name: "pages-import-only-the-protocol",
    from: { path: "^src/web/" },
    to: { path: "^src/", pathNot: "^src/(web|protocol)/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: ["node_modules", "/generated/"] },
    exclude: { path: "/generated/" },
  },
};
