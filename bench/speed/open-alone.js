// Opens an embedded database and does nothing else, as the measure for Pindeck's start.
import { PGlite } from "@electric-sql/pglite";
import { durableOptions } from "../../dist/server/platform/database/durability.js";

const database = await PGlite.create(process.argv[2], durableOptions);
await database.query("SELECT 1");
console.log("It is running at once.");
process.on("SIGTERM", () => database.close().then(() => process.exit()));
