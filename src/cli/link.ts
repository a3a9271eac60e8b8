import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openCentre } from "../server/backup/upgrade.js";
import { hashOf, newSecret, saveKey, SIGN_IN } from "../server/platform/access/key-ring.js";
import { Tickets } from "../server/platform/access/tickets.js";
import { checkWasUsed } from "../server/platform/database/data-folder.js";
import { lanUrl, signInLink } from "../server/platform/http/address.js";
import { publicUrl, storageOf } from "./environment.js";

/** Makes an admin key for whoever has the machine, whether or not the server is running. */
export async function link({ port, data }: { port: number; data: string }): Promise<void> {
  const key = newSecret();
  const storage = storageOf(data);
  let url = lanUrl(port);
  if (storage.databaseUrl) {
    const database = await openCentre(storage, console.error);
    await saveKey(database.prisma, hashOf(key), SIGN_IN).finally(() => database.close());
  } else {
    checkWasUsed(data);
    new Tickets(data).add(hashOf(key));
    if (existsSync(join(data, "address"))) url = readFileSync(join(data, "address"), "utf8");
  }
  console.log(signInLink(publicUrl() ?? url, key));
}
