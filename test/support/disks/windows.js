// Loaded into a server before it starts, to give it the rules of Windows's file system.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, resolve } from "node:path";

const real = { ...fs };
const realPromises = { ...fs.promises };

function fail(code, syscall, path) {
  throw Object.assign(new Error(`${code}: Windows does not allow this, ${syscall} '${path}'`), { code, syscall, path });
}

function pathOf(descriptor) {
  try {
    return real.readlinkSync(`/proc/self/fd/${descriptor}`);
  } catch {
    return "";
  }
}

const openPaths = () => real.readdirSync("/proc/self/fd").map(pathOf);

function checkName(path) {
  if (/[<>:"|?*]|[. ]$/.test(basename(`${path}`)) && !`${path}`.endsWith("/.")) fail("EINVAL", "open", path);
}

function checkSync(descriptor) {
  const flags = parseInt(/flags:\s*(\d+)/.exec(real.readFileSync(`/proc/self/fdinfo/${descriptor}`, "utf8"))[1], 8);
  const isForWriting = flags & (fs.constants.O_WRONLY | fs.constants.O_RDWR);
  if (!isForWriting) fail("EPERM", "fsync", pathOf(descriptor));
}

/** Nothing can be renamed over a file that is open, and no folder can be renamed while a file in it is. */
function checkRename(from, to) {
  checkName(to);
  if (openPaths().some((path) => path === resolve(to) || path.startsWith(`${resolve(from)}/`)))
    fail("EPERM", "rename", to);
}

for (const [call, check] of Object.entries({
  open: checkName,
  mkdir: checkName,
  fsync: checkSync,
  rename: checkRename,
})) {
  for (const name of [call, `${call}Sync`]) fs[name] = (...args) => (check(...args), real[name](...args));
  if (realPromises[call]) fs.promises[call] = async (...args) => (check(...args), realPromises[call](...args));
}
syncBuiltinESMExports();
