import { render, type VNode } from "preact";
import "../theme.css";
import "./tv.css";
import { OfflineNotice } from "../../live/offline-notice.js";

// Only a secure context has a wake lock, and the browser takes it back whenever the page is hidden.
function stayAwake(): void {
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}

/** Puts a page on a TV that nobody touches. */
export function hang(page: VNode): void {
  document.documentElement.classList.add("tv");
  stayAwake();
  document.addEventListener("visibilitychange", stayAwake);
  render(
    <>
      <main>{page}</main>
      <OfflineNotice />
    </>,
    document.body,
  );
}
