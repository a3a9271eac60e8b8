import { refuse } from "../scoring/refusal.js";

/** An empty setting, as a compose file leaves behind, is no setting. */
export const setting = (name: string): string | undefined => process.env[name]?.trim() || undefined;

export function urlSetting(name: string, ...schemes: string[]): string | undefined {
  const url = setting(name);
  if (url && !(URL.canParse(url) && schemes.includes(new URL(url).protocol.slice(0, -1)))) {
    refuse("bad_setting", `${name} must be an address that starts with ${schemes[0]}://.`);
  }
  return url;
}

export const publicUrl = (): string | undefined =>
  urlSetting("PINDECK_PUBLIC_URL", "http", "https")?.replace(/\/+$/, "");
