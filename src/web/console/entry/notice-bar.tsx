import type { JSX } from "preact";
import { OfflineNotice } from "../../shared/live/offline-notice.js";
import type { Notices } from "./notices.js";
import "./notice-bar.css";

export function NoticeBar({ notices }: { notices: Notices }): JSX.Element {
  const texts = notices.mentioned ? [...notices.kept, notices.mentioned.text] : notices.kept;
  return (
    <div class="notice-bar">
      <OfflineNotice />
      {texts.length > 0 && (
        <div class="not-done">
          <div role="alert">
            {texts.map((text, index) => (
              <p key={index}>{text}</p>
            ))}
          </div>
          <button type="button" onClick={() => notices.dismiss()}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
