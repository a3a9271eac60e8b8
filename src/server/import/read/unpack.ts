import { Unzip, UnzipInflate } from "fflate";
import { giveWay } from "../../platform/background/pace.js";
import { MAX_UNPACKED_BYTES, refuseExcess } from "./limits.js";

// Deflate expands about a thousandfold at most, so one step overshoots the bound by 4 MB at most.
const STEP = 4096;
const MAX_PARTS = 2000;

/** The XML parts of a workbook. It counts the bytes that really come out, since a zip may lie about its sizes. */
export async function unpack(zip: Uint8Array): Promise<Map<string, Buffer>> {
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  let partsSeen = 0;
  let failure: Error | null = null;

  const unzip = new Unzip((part) => {
    partsSeen++;
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, final) => {
      failure ??= error;
      if (error) return;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (final) parts.set(part.name, Buffer.concat(chunks));
    };
    part.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < zip.length; start += STEP) {
    unzip.push(zip.subarray(start, start + STEP), start + STEP >= zip.length);
    if (unpacked > MAX_UNPACKED_BYTES || partsSeen > MAX_PARTS) refuseExcess("unpacked");
    if (failure) throw failure;
    await giveWay();
  }
  return parts;
}
