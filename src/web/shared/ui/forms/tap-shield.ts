// A dialog that opens or closes, or a list that moves, puts a new control under a finger that may be tapping twice.
// So whenever the control under the latest tap gives way to another, that one spot is covered for a moment.
import { DOUBLE_TAP_MS } from "./tap-guard.js";
import "./tap-shield.css";

const CONTROLS = "button, a, summary, [role=option], dialog";
/** Long enough for a slow answer to close a dialog. Each further tap starts it again. */
const WATCHED_MS = 3000;

const shield = document.createElement("div");
let lowering: ReturnType<typeof setTimeout> | undefined;
let stopWatching = (): void => {};

function raiseShield(x: number, y: number): void {
  shield.style.left = `${x}px`;
  shield.style.top = `${y}px`;
  // Nothing outside the topmost dialog can be hit.
  const topmost = Array.from(document.querySelectorAll("dialog[open]")).pop();
  (topmost ?? document.body).append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

function controlAt(x: number, y: number): Element | null {
  const topmost = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return topmost?.closest(CONTROLS) ?? null;
}

function watchSpot({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || target === shield) return;
  stopWatching();
  if (!(target as Element).closest(CONTROLS)) return;

  let under = controlAt(x, y);
  const observer = new MutationObserver(() => {
    const now = controlAt(x, y);
    if (now !== under) raiseShield(x, y);
    under = now;
  });
  observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  const timer = setTimeout(() => observer.disconnect(), WATCHED_MS);
  stopWatching = () => {
    observer.disconnect();
    clearTimeout(timer);
  };
}

shield.className = "tap-shield";
// The focus stays where it was. A listener also keeps a phone from handing the tap to the nearest button.
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.stopPropagation());
addEventListener("click", watchSpot, { capture: true });
// Whoever scrolls has moved the page themselves.
for (const scrolling of ["wheel", "touchmove"]) addEventListener(scrolling, () => stopWatching(), { passive: true });
