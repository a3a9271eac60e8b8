// Turns a page of the manual into one that the server offers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import escapeHtml from "escape-html";
import { marked, Renderer, type Tokens } from "marked";
import { docsEndingIn, headingsOf, idOf, leavesProject, PROJECT, targetOf, tokensOf } from "./markdown.js";

/** docs/guides/bowler.md is at /guides/bowler, and docs/reference/api.md at /guides/reference/api. */
export const addressOf = (file: string): string => file.replace(/^docs\/(guides\/)?/, "/guides/").replace(/\.md$/, "");

class PageRenderer extends Renderer {
  private readonly served = [...docsEndingIn(".md"), ...docsEndingIn(".png")];

  constructor(private readonly page: string) {
    super();
  }

  override heading({ depth, text, tokens }: Tokens.Heading): string {
    const heading = `<h${depth} id="${idOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    return depth === 1 ? heading + contentsOf(this.page) : heading;
  }

  override link(link: Tokens.Link): string {
    // A centre may have no internet, and an install has no source files, so links to those become plain words.
    if (leavesProject(link.href)) return `${this.parser.parseInline(link.tokens)} (${escapeHtml(link.href)})`;
    const { file, id } = targetOf(this.page, link.href);
    if (!this.served.includes(file)) return this.parser.parseInline(link.tokens);
    return super.link({ ...link, href: addressOf(file) + (id ? `#${id}` : "") });
  }

  override image({ href, text }: Tokens.Image): string {
    const { file } = targetOf(this.page, href);
    // `npm run pictures` must be able to build before it has taken a new one.
    if (!this.served.includes(file)) return escapeHtml(text);
    // With its size known, a picture does not push the section that was linked to off the screen as it loads.
    const png = readFileSync(join(PROJECT, file));
    const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
    return `<a href="${addressOf(file)}"><img src="${addressOf(file)}" alt="${escapeHtml(text)}" ${size}></a>`;
  }

  override table(table: Tokens.Table): string {
    return `<div class="scrolls" tabindex="0">${super.table(table)}</div>\n`;
  }
}

function contentsOf(page: string): string {
  const links = headingsOf(page)
    .filter(({ depth }) => depth === 2)
    .map(({ id, text }) => `<li><a href="#${id}">${escapeHtml(text)}</a></li>`);
  return links.length > 0 ? `<nav class="panel" aria-label="On this page"><ul>${links.join("")}</ul></nav>\n` : "";
}

/** `frame` is the manual's front page, whose title and main part are replaced. */
export function render(page: string, frame: string): string {
  const title = escapeHtml(headingsOf(page)[0]!.text);
  const body = marked.parser(tokensOf(page), { renderer: new PageRenderer(page) });
  return frame
    .replace(/(?<=<title>).*(?=<\/title>)/, () => `${title} · Pindeck`)
    .replace(/(?<=<main[^>]*>).*(?=<\/main>)/s, () => body);
}
