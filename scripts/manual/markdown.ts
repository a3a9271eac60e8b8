// Reads a page of the manual for its headings and links.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { marked, type Token, type Tokens } from "marked";

export const PROJECT = join(import.meta.dirname, "../..");

export interface Heading {
  depth: number;
  text: string;
  id: string;
}

/** The files under docs that end so. Like every path here, they are from the project's root, with forward slashes. */
export function docsEndingIn(ending: string): string[] {
  return readdirSync(join(PROJECT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => `docs/${file.replaceAll("\\", "/")}`);
}

export const tokensOf = (page: string): Token[] => marked.lexer(readFileSync(join(PROJECT, page), "utf8"));

/** As GitHub makes it, so that one link works both there and here. */
export function idOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

export function headingsOf(page: string): Heading[] {
  return tokensOf(page)
    .filter((token): token is Tokens.Heading => token.type === "heading")
    .map(({ depth, text }) => ({ depth, text: text.replaceAll("`", ""), id: idOf(text) }));
}

export const leavesProject = (link: string): boolean => /^[a-z]+:/.test(link);

/** Where a relative link on `page` leads. */
export function targetOf(page: string, link: string): { file: string; id: string | undefined } {
  const [path, id] = link.split("#");
  return { file: path ? posix.join(posix.dirname(page), path) : page, id };
}
