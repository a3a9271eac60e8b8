// What a chat app shows for a link. It runs no script, so the words must be in the page as it is served.
import escapeHtml from "escape-html";
import type { Request } from "express";
import { giveWay } from "../background/pace.js";
import type { House } from "../house.js";
import { sharedReads } from "../live/shared-reads.js";
import { onePer } from "../one-per.js";
import { within } from "./deadline.js";
import { rejectionOf } from "./rejection.js";

/** People wait for the same page, so after this it goes without its preview. */
const DEADLINE_MS = 1000;

/** Plain text. */
export interface Preview {
  title: string;
  description: string;
}

/** Given the parts of a page's path and its query. It may refuse, or answer with nothing. */
export type PreviewSource = (path: string[], query: URLSearchParams) => Promise<Preview | undefined>;

/** By the page's folder. */
export const previewSourcesOf = onePer<House, Map<string, PreviewSource>>(() => new Map());

// A link in a team's chat is opened by many at once.
const readerOf = onePer((house: House) =>
  sharedReads(async (address, source: PreviewSource) => {
    await giveWay();
    const { pathname, searchParams } = new URL(address, house.url);
    return source(pathname.split("/").filter(Boolean), searchParams);
  }),
);

/** It never fails, since the page is of use without one. */
export async function previewOf(house: House, page: string, { url }: Request): Promise<Preview | undefined> {
  const source = previewSourcesOf(house).get(page);
  try {
    return source && (await within(DEADLINE_MS, readerOf(house)(url, source)));
  } catch (error) {
    if (rejectionOf(error).status === 500) house.log.error({ page, err: error }, "preview failed");
    return undefined;
  }
}

export function withPreview(html: string, preview: Preview): string {
  const [title, description] = [escapeHtml(preview.title), escapeHtml(preview.description)];
  const tags = [
    `<title>${title} · Pindeck</title>`,
    `<meta name="description" content="${description}" />`,
    `<meta property="og:title" content="${title}" />`,
    `<meta property="og:description" content="${description}" />`,
    `<meta property="og:site_name" content="Pindeck" />`,
    `<meta property="og:type" content="website" />`,
    `<meta name="twitter:card" content="summary" />`,
  ];
  // A function, because a $& in a replacement string would be expanded.
  return html.replace(/<title>[^<]*<\/title>/, () => tags.join("\n    "));
}
