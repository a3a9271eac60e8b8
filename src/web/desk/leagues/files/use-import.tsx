import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ImportReport } from "../../../../protocol/files/import.js";
import { Preview, type PreviewProps } from "./preview.js";
import { summaryOf } from "./report.js";

type Upload = Omit<PreviewProps, "onDone">;

interface Importing {
  start: (upload: Upload) => void;
  /** The preview of the file that was chosen last, and afterwards what it did. */
  progress: JSX.Element | undefined;
}

export function useImport(owner: "league" | "tournament", onImported: (report: ImportReport) => void): Importing {
  const [upload, setUpload] = useState<Upload>();
  // Counted, so that a file which is chosen again is read again.
  const [uploads, setUploads] = useState(0);
  const [imported, setImported] = useState<ImportReport>();

  function start(chosen: Upload): void {
    setUpload(chosen);
    setUploads(uploads + 1);
  }

  function finish(report?: ImportReport): void {
    setUpload(undefined);
    setImported(report);
    if (report) onImported(report);
  }

  if (upload) return { start, progress: <Preview key={uploads} {...upload} onDone={finish} /> };
  const summary = imported && (
    <p class="done" role="status">
      {summaryOf(imported, owner)}
    </p>
  );
  return { start, progress: summary };
}
