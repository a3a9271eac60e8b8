import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuse } from "../scoring/refusal.js";
import { hashOf, newSecret, saveKey, SIGN_IN } from "../server/platform/access/key-ring.js";
import { Tickets } from "../server/platform/access/tickets.js";
import { openDatabase } from "../server/platform/database/open.js";
import { lanUrl, signInLink } from "../server/platform/http/address.js";
import { publicUrl, setting } from "./environment.js";

/** Makes an admin key for whoever has the machine, whether or not the server is running. */
export async function link({ port, data }: { port: number; data: string }): Promise<void> {
  const key = newSecret();
  const databaseUrl = setting("DATABASE_URL");
  let url = lanUrl(port);
  if (databaseUrl) {
    const database = await openDatabase({ databaseUrl, data });
    await saveKey(database.prisma, hashOf(key), SIGN_IN).finally(() => database.close());
  } else {
    if (!existsSync(join(data, "postgres"))) {
      refuse("no_data", `There is no Pindeck data in ${resolve(data)}, so give the server's folder with --data.`);
    }
    new Tickets(data).add(hashOf(key));
    if (existsSync(join(data, "address"))) url = readFileSync(join(data, "address"), "utf8");
  }
  console.log(signInLink(publicUrl() ?? url, key));
}
