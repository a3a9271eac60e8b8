// Loaded into a server before it starts. Keeps a second copy of its data folder that holds only what has been synced,
// which is all that a power cut is sure to leave. As on ext4, syncing a file keeps its name too.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join, relative, resolve } from "node:path";

const { DATA_FOLDER, SYNCED_FOLDER, NO_SYNC } = process.env;
const real = { ...fs };

/** For each file whose copy this process has brought up to date, the stretches written since. */
const unsynced = new Map();
let renames = [];

const pathOf = (descriptor) => real.readlinkSync(`/proc/self/fd/${descriptor}`);
const copyOf = (path) => join(SYNCED_FOLDER, relative(DATA_FOLDER, path));

function syncFile(path) {
  const copy = copyOf(path);
  if (unsynced.has(path)) {
    const [from, to] = [real.openSync(path, "r"), real.openSync(copy, "r+")];
    for (const [position, length] of unsynced.get(path)) {
      const bytes = Buffer.allocUnsafe(length);
      real.writeSync(to, bytes, 0, real.readSync(from, bytes, 0, length, position), position);
    }
    [from, to].forEach(real.closeSync);
  } else {
    real.mkdirSync(dirname(copy), { recursive: true });
    real.copyFileSync(path, `${SYNCED_FOLDER}.next`);
    real.renameSync(`${SYNCED_FOLDER}.next`, copy);
    renames = renames.filter(([, to]) => to !== path);
  }
  unsynced.set(path, []);
}

function syncFolder(path) {
  const copy = copyOf(path);
  real.mkdirSync(copy, { recursive: true });
  for (const [from, to] of renames.filter(([, to]) => dirname(to) === path)) {
    if (real.existsSync(copyOf(from))) real.renameSync(copyOf(from), copyOf(to));
  }
  renames = renames.filter(([, to]) => dirname(to) !== path);
  for (const name of real.readdirSync(copy)) {
    if (!real.existsSync(join(path, name))) real.rmSync(join(copy, name), { recursive: true });
  }
}

function sync(descriptor) {
  const path = pathOf(descriptor);
  if (NO_SYNC || !path.startsWith(DATA_FOLDER) || !real.existsSync(path)) return;
  if (real.fstatSync(descriptor).isDirectory()) syncFolder(path);
  else syncFile(path);
}

/** Runs `note` after each call that succeeds. */
function after(call, note) {
  fs[call] = (...args) => {
    const result = real[call](...args);
    note(...args);
    return result;
  };
}

after("fsyncSync", sync);
after("fsync", sync);
after("writeSync", (descriptor, _bytes, _offset, length, position) => {
  if (typeof position === "number") unsynced.get(pathOf(descriptor))?.push([position, length]);
  else unsynced.delete(pathOf(descriptor));
});
after("ftruncateSync", (descriptor) => unsynced.delete(pathOf(descriptor)));
for (const call of ["truncateSync", "unlinkSync", "writeFileSync"])
  after(call, (path) => unsynced.delete(resolve(`${path}`)));
after("renameSync", (...paths) => {
  const [from, to] = paths.map((path) => resolve(path));
  renames.push([from, to]);
  for (const path of unsynced.keys()) if (path === to || `${path}/`.startsWith(`${from}/`)) unsynced.delete(path);
});
syncBuiltinESMExports();
