import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "../../src/server/platform/database/open.js";

/** Creating an embedded database takes seconds, so it is done once and copied for each server. */
export default async function setup(project) {
  const scratch = mkdtempSync(join(tmpdir(), "pindeck-test-"));
  await (await openDatabase({ data: join(scratch, "empty") })).close();
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
