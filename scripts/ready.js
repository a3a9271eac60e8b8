// Lets `npm start` and `npm test` work on a fresh clone: installs and builds whatever is out of date.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file));
const run = (command) => execSync(command, { stdio: "inherit" });

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) run("npm ci --include=dev");

const sources = [...["src", "prisma", "docs", "scripts/manual"].flatMap(filesIn), "package.json", "vite.config.ts"];
if (sources.some((file) => changedAt(file) > changedAt("dist/.built"))) run("npm run build");
