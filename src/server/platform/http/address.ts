import { networkInterfaces } from "node:os";

/** The address at which other devices on the LAN reach a server that listens on `host`. */
export function lanUrl(port: number, host?: string): string {
  const listensEverywhere = !host || host === "0.0.0.0" || host === "::";
  const lan = Object.values(networkInterfaces())
    .flat()
    .find((address) => address?.family === "IPv4" && !address.internal);
  const name = listensEverywhere ? (lan?.address ?? "localhost") : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** The key is in the fragment, which a browser never sends, so it reaches no log. */
export const signInLink = (url: string, key: string): string => `${url}/#key=${key}`;
