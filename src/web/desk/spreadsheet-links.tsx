import type { JSX } from "preact";

/** An item of a list of `records`: a public file, in either format. */
export function SpreadsheetLinks({
  title,
  address,
}: {
  title: string;
  address: (format: string) => string;
}): JSX.Element {
  return (
    <li>
      <span>{title}</span>
      <span class="buttons">
        <a class="button" href={address("xlsx")} aria-label={`${title}, for Excel`} download>
          Excel
        </a>
        <a class="button" href={address("csv")} aria-label={`${title}, as CSV`} download>
          CSV
        </a>
      </span>
    </li>
  );
}
