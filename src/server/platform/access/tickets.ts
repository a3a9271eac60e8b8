import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { handToOwnerOf } from "../disk/owner.js";

/**
 * How `pindeck link` gives a new admin key to a server that has the embedded database locked: it leaves the key's
 * hash in the data folder, and the server saves it when the key is first used.
 */
export class Tickets {
  private readonly folder: string;

  constructor(private readonly data: string) {
    this.folder = join(data, "tickets");
  }

  add(hash: string): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(join(this.folder, hash), "");
    handToOwnerOf(this.data, this.folder);
  }

  has(hash: string): boolean {
    return existsSync(join(this.folder, hash));
  }

  remove(hash: string): void {
    rmSync(join(this.folder, hash), { force: true });
  }
}
