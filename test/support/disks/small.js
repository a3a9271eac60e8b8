// Loaded into a server before it starts. Every disk then has as many megabytes free as the file FREE_MB_FILE says.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

fs.promises.statfs = async () => ({
  bsize: 2 ** 20,
  bavail: Number(fs.readFileSync(process.env.FREE_MB_FILE, "utf8")),
});
syncBuiltinESMExports();
