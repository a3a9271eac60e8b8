// Settings that give a spawned server a simulated disk.
import { cpSync, existsSync, rmSync } from "node:fs";

export const preloading = (...names: string[]) => ({
  NODE_OPTIONS: names.map((name) => `--import ${new URL(`${name}.js`, import.meta.url)}`).join(" "),
});

/** A data folder whose power can be cut, once its server has been killed. What is in it now counts as synced. */
export function poweredFolder(data: string, { syncs = true } = {}) {
  const synced = `${data}.synced`;
  if (existsSync(data)) cpSync(data, synced, { recursive: true });
  return {
    env: { ...preloading("power", "hurry"), DATA_FOLDER: data, SYNCED_FOLDER: synced, NO_SYNC: syncs ? "" : "yes" },
    cutPower() {
      rmSync(data, { recursive: true });
      cpSync(synced, data, { recursive: true });
    },
    remove: () => rmSync(synced, { recursive: true, force: true }),
  };
}
