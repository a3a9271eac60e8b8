import type { House } from "../house.js";
import { Undelivered } from "./sender.js";

const TIMEOUT_MS = 20_000;

export interface Mail {
  /** The same for every try, so that a mailbox can drop a second copy. */
  id: string;
  fromName: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  /** A POST to this stops the mail, which a mail program offers as a button. */
  stopUrl: string;
}

export const canMail = ({ carriers }: House): boolean => carriers.smtpUrl !== undefined;

export async function sendMail({ carriers }: House, { id, fromName, to, stopUrl, ...content }: Mail): Promise<void> {
  const { smtpUrl: url, mailFrom = "pindeck@localhost" } = carriers;
  if (!url) throw new Undelivered("mail is not set up on this server");
  // Most centres send none, and need not load it.
  const { createTransport } = await import("nodemailer");
  const timeouts = {
    dnsTimeout: TIMEOUT_MS,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
  try {
    await createTransport({ url, ...timeouts }).sendMail({
      ...content,
      from: { name: fromName, address: mailFrom },
      to: { name: "", address: to },
      messageId: `<${id}@${mailFrom.split("@")[1]}>`,
      headers: {
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": { prepared: true, value: `<${stopUrl}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      },
    });
  } catch (error) {
    throw undelivered(error as SmtpError);
  }
}

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** The server's own words may quote the address, so only its code is kept. */
function undelivered({ code, command, responseCode }: SmtpError): Undelivered {
  if (code === "EAUTH") return new Undelivered("the mail server refused the name or the password");
  if (!responseCode) return new Undelivered(`the mail server could not be reached (${code})`);
  if (command === "MAIL FROM") return new Undelivered(`the mail server refused the sender's address (${responseCode})`);
  if (command === "RCPT TO") {
    return new Undelivered(`the mail server refused a bowler's address (${responseCode})`, responseCode >= 500);
  }
  return new Undelivered(`the mail server answered ${responseCode}`);
}
