// Builds the package into dist/: the Prisma client, the server and command, then the pages.
import { execSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";

const run = (command) => execSync(command, { stdio: ["ignore", "ignore", "inherit"] });

rmSync("dist", { recursive: true, force: true });
run("npx --no-install prisma generate");
run("npx --no-install tsc --noCheck");
run("npx --no-install vite build --logLevel warn");
chmodSync("dist/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
