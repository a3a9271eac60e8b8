import { addressOf } from "../../protocol/request.js";
import type { Reader } from "../platform/database/database.js";

/** What the desk has put on every screen. */
export interface Signs {
  message: string | null;
  logo: string | null;
}

export async function readSigns(db: Reader): Promise<Signs> {
  const { message, logoHash } = await db.centre.findFirstOrThrow({ select: { message: true, logoHash: true } });
  return { message, logo: logoHash && `${addressOf("GET /centre/logo", {})}?v=${logoHash}` };
}
