import type { JSX } from "preact";
import { request } from "../../../shared/api/client.js";
import { SHEETS } from "../../../shared/money/sheets.js";
import { WeekPicker } from "../../../shared/ui/week-picker.js";
import { SpreadsheetButtons } from "../../spreadsheet-links.js";
import { weekShown, type Treasury } from "./treasury.js";

export function PapersPage({ treasury }: { treasury: Treasury }): JSX.Element {
  const { id, league } = treasury;
  const week = weekShown(treasury);
  const ask = (report: string, format: string): Promise<Response> =>
    request("GET /leagues/{id}/money/export/{report}.{format}", { id, report, format, query: { week } });
  return (
    <>
      <div class="title-row">
        <h2>Print or export</h2>
        <WeekPicker week={week} first={league.firstWeek} last={league.weeks} />
      </div>
      <ul class="records">
        {Object.entries(SHEETS).map(([report, [title, purpose]]) => (
          <li key={report}>
            <span>
              {title} <small>{purpose}</small>
            </span>
            <div class="buttons">
              <a
                class="button"
                aria-label={`Print ${title}`}
                href={`/print/leagues/${id}/money/${report}?week=${week}`}
              >
                Print
              </a>
              <SpreadsheetButtons title={title} ask={(format) => ask(report, format)} />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
