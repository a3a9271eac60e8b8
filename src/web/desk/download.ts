import { saveFile } from "../shared/ui/save-file.js";

/** A plain link cannot carry the key, so the file is fetched and then handed to the browser. */
export async function download(asking: Promise<Response>): Promise<string> {
  const response = await asking;
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  const file = await response.blob().catch(() => Promise.reject(new Error("The download broke off. Try it again.")));
  saveFile(file, name);
  return name;
}
