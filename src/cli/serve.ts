import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { destination, pino, stdTimeFunctions, type Logger } from "pino";
import { Email } from "../protocol/leagues/reports.js";
import { refuse } from "../scoring/refusal.js";
import { firstAdminKey } from "../server/platform/access/key-ring.js";
import { signInLink } from "../server/platform/http/address.js";
import { startServer, type Settings } from "../server/server.js";
import { backupsNoteIn, publicUrl, setting, storageOf, urlSetting } from "./environment.js";

const STRONG_KEY_LENGTH = 20;

interface ServeOptions {
  port: number;
  host?: string;
  data: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  // Left to itself, Node lets garbage grow to four times what is in use before collecting it.
  setFlagsFromString("--heap-growing-percent=40");
  const settings = settingsOf(options);
  const { house, port, stop } = await startServer(settings);
  stopOnSignal(async () => {
    await stop();
    house.log.info("stopped");
  });
  if (!settings.databaseUrl) {
    writeFileSync(join(options.data, "address"), house.url); // for `pindeck link`
    writeFileSync(backupsNoteIn(options.data), settings.backups ? resolve(settings.backups) : "", { flush: true });
  }

  const { adminKey } = settings;
  if (adminKey && adminKey.length < STRONG_KEY_LENGTH) house.log.warn("PINDECK_ADMIN_KEY is short enough to guess");
  const key = adminKey ? undefined : await firstAdminKey(house.database);
  house.log.info({ port, database: settings.databaseUrl ? "postgres" : "embedded" }, "started");
  console.log(`Pindeck is running at ${house.url}`);
  console.log(
    key
      ? `Sign in with this link, and keep it private: ${signInLink(house.url, key)}`
      : "For a new sign-in link, run: pindeck link",
  );
}

export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // Ctrl-C under npm arrives twice. Windows sends the last two, for Ctrl-Break and for a window that is closed.
  const signals = process.platform === "win32" ? ["SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) process.on(signal, () => (stopping ??= stop().then(() => process.exit())));
}

function settingsOf(options: ServeOptions): Settings {
  const storage = storageOf(options.data);
  const redisUrl = urlSetting("REDIS_URL", "redis", "rediss");
  if (redisUrl && !storage.databaseUrl)
    refuse("bad_setting", "REDIS_URL joins servers that share a database, so set DATABASE_URL too.");
  const proxies = setting("PINDECK_PROXIES") ?? "0";
  if (!/^\d$/.test(proxies))
    refuse("bad_setting", "PINDECK_PROXIES is the number of proxies in front of the server, such as 1.");
  const mailFrom = setting("PINDECK_MAIL_FROM");
  if (mailFrom && !Email.safeParse(mailFrom).success)
    refuse("bad_setting", "PINDECK_MAIL_FROM is the address that mail comes from, such as leagues@lanes.example.");
  return {
    ...options,
    ...storage,
    redisUrl,
    adminKey: setting("PINDECK_ADMIN_KEY"),
    publicUrl: publicUrl(),
    proxies: Number(proxies),
    smtpUrl: urlSetting("PINDECK_SMTP_URL", "smtp", "smtps"),
    mailFrom,
    log: logger(),
  };
}

function logger(): Logger {
  const level = setting("PINDECK_LOG") ?? "info";
  const levels = ["debug", "info", "warn", "error", "silent"];
  if (!levels.includes(level)) refuse("bad_setting", `PINDECK_LOG is one of ${levels.join(", ")}.`);
  return pino({ level, timestamp: stdTimeFunctions.isoTime }, destination(2));
}
