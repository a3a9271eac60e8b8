// A message as a mail, in plain text and as a page. Mail programs know only tables and styles that are written in place.
import escapeHtml from "escape-html";
import type { Message } from "./message.js";

interface Sender {
  centre: string;
  url: string;
  stopUrl: string;
}

/** Every table has a place, a name, and then figures. */
const NAME_COLUMN = 1;

function tableAsText(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  const padded = (cell: string, column: number): string =>
    column === NAME_COLUMN ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(padded).join("  ")).join("\n");
}

function tableAsHtml(rows: string[][]): string {
  const rowOf = (row: string[], index: number): string => {
    const tag = index === 0 ? "th" : "td";
    const cells = row.map((cell, column) => {
      const side = column === NAME_COLUMN ? "text-align:left" : "text-align:right;white-space:nowrap";
      return `<${tag} style="padding:6px;border-bottom:1px solid #d5dbea;${side}">${escapeHtml(cell)}</${tag}>`;
    });
    return `<tr>${cells.join("")}</tr>`;
  };
  return `<table style="width:100%;margin:0 0 16px;border-collapse:collapse;font-size:15px">${rows.map(rowOf).join("")}</table>`;
}

export function mailOf(
  message: Message,
  { centre, url, stopUrl }: Sender,
): { subject: string; text: string; html: string } {
  const { title, lines, table, path, action } = message;
  const link = url + path;
  const text = [
    title,
    ...lines,
    table && tableAsText(table),
    `${action}: ${link}`,
    `Stop all mail from ${centre}: ${stopUrl}`,
  ];
  const paragraphs = lines.map((line) => `<p style="margin:0 0 12px">${escapeHtml(line)}</p>`);
  const html = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;background:#fff;color:#0a1020;font:16px/1.4 Arial,sans-serif">
<div style="max-width:560px;margin:0 auto;overflow-wrap:break-word">
<p style="margin:0;padding:14px 16px;border-bottom:3px solid #d92638;background:#131c33;color:#fff;font-weight:bold">${escapeHtml(centre)}</p>
<div style="padding:16px">
<h1 style="margin:0 0 12px;font-size:22px;line-height:1.2">${escapeHtml(title)}</h1>
${paragraphs.join("\n")}
${table ? tableAsHtml(table) : ""}
<p><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 18px;border-radius:8px;background:#ffb92e;color:#0a1020;font-weight:bold;text-decoration:none">${escapeHtml(action)}</a></p>
<p style="margin-top:24px;font-size:13px"><a href="${escapeHtml(stopUrl)}" style="color:#4a5878">Stop all mail from ${escapeHtml(centre)}</a></p>
</div></div></body></html>`;
  return { subject: title, text: text.filter(Boolean).join("\n\n"), html };
}
