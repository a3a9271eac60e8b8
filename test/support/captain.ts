import { button, PHONE, tap } from "./console.js";

/** The link in each QR code of a week's blank recaps. The page draws them from the keys that it is given. */
export async function printRecaps(openPage, url, address) {
  const page = await openPage("about:blank");
  const made = [];
  page.on("response", (response) => {
    if (response.url().endsWith("/api/v1/keys")) made.push(response);
  });
  await page.goto(address);
  await page.getByRole("heading", { level: 2 }).first().waitFor();
  const linkOf = async (response) =>
    `${url}/match/${response.request().postDataJSON().matchId}#key=${(await response.json()).key}`;
  return { page, links: () => Promise.all(made.map(linkOf)) };
}

export async function scan(openPage, link, team) {
  const phone = await openPage(link, PHONE);
  await button(phone, team).tap();
  return phone;
}

/** Taps each score on the pad, and Enter. `a` is the key for an absence. */
export async function tapScores(phone, ...scores) {
  const pad = phone.getByRole("region", { name: "Number pad" });
  for (const score of scores) await tap(pad, ...(score === "a" ? ["Absent"] : [...String(score), "Enter"]));
}

export const teamTotal = async (phone) => (await phone.getByRole("definition").allInnerTexts()).join(" ");
