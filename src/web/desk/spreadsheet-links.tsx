import type { JSX } from "preact";
import { ActionButton } from "../shared/ui/forms/action-button.js";
import { download } from "./download.js";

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

/** A private file, in either format. */
export function SpreadsheetButtons({
  title,
  ask,
}: {
  title: string;
  ask: (format: string) => Promise<Response>;
}): JSX.Element {
  return (
    <>
      <ActionButton title={`${title}, for Excel`} onAct={() => download(ask("xlsx"))}>
        Excel
      </ActionButton>
      <ActionButton title={`${title}, as CSV`} onAct={() => download(ask("csv"))}>
        CSV
      </ActionButton>
    </>
  );
}
