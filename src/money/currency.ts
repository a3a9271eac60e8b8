// A cent is the smallest unit of the centre's currency, so in Japan it is one yen.

/** A million dollars. It keeps every sum, and every product with a weight, exact in a number. */
export const MAX_CENTS = 100_000_000;

const formats = new Map<string, Intl.NumberFormat>();

function formatOf(currency: string): Intl.NumberFormat {
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" });
  formats.set(currency, format);
  return format;
}

export const decimalsOf = (currency: string): number => formatOf(currency).resolvedOptions().maximumFractionDigits!;

/** How many cents make one dollar, or whatever the currency has. */
export const unitOf = (currency: string): number => 10 ** decimalsOf(currency);

/** As $1,250.00, or −$40.00. */
export function amountText(cents: number, currency: string): string {
  return (cents < 0 ? "−" : "") + formatOf(currency).format(Math.abs(cents) / unitOf(currency));
}

/** Reads 25, 25.5, 25,50, $1,250.00 or 1.250,00. Anything else, such as a fraction of a cent, gives null. */
export function readAmount(typed: string, currency: string): number | null {
  const decimals = decimalsOf(currency);
  const text = typed.replace(/[\s\p{Sc}]/gu, "").replace("−", "-");
  const parts = /^(-?)([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+(?=,)|\d*)(?:[.,](\d*))?$/.exec(text);
  if (!parts || !/\d/.test(text)) return null;
  const [, sign, whole = "", fraction = ""] = parts;
  if (fraction.length > decimals) return null;
  const cents = Number(whole.replace(/[.,]/g, "") + fraction.padEnd(decimals, "0"));
  return sign && cents > 0 ? -cents : cents;
}
