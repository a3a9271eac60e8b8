// What a person would frown at in a page.
import axe from "axe-core";

export const HARD_NAMES = [
  "Bartholomew Featherstonehaugh-Cholmondeley of Great Snoring",
  "Zoë Lindqvist",
  "W".repeat(60),
  "Nguyễn Thị Hương",
  "Łukasz Żółć",
  "Al",
  "Maya Okafor",
  "José Muñoz",
  "Sam O'Leary",
  "Priya Raman",
  "Dmitri Volkov",
  "Rosa Delgado",
];

/** Texts that leave the screen or their own box, and any scrolling. A phone may scroll down. */
export function spills(page, { scrollsDown = false } = {}) {
  return page.evaluate(async (scrollsDown) => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    const found = [];
    if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
    if (scrollHeight > clientHeight && !scrollsDown) found.push("the page scrolls down");

    const screen = new DOMRect(0, -scrollY, clientWidth, scrollsDown ? scrollHeight : clientHeight);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement, textContent } = texts.currentNode;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      if (text.width === 0 || !textContent.trim() || parentElement.closest("svg, details:not([open]) > :not(summary)"))
        continue;

      // A font keeps blank room above and below its letters.
      const blank = 0.2 * parseFloat(getComputedStyle(parentElement).fontSize) + 1;
      const leaves = (box) =>
        text.left < box.left - 1 ||
        text.right > box.right + 1 ||
        text.top + blank < box.top ||
        text.bottom - blank > box.bottom;
      let box = parentElement;
      for (; box !== document.body; box = box.parentElement) {
        if (getComputedStyle(box).display !== "inline" && leaves(box.getBoundingClientRect())) break;
      }
      if (box !== document.body) found.push(`"${textContent}" leaves .${box.className}`);
      else if (leaves(screen)) found.push(`"${textContent}" leaves the screen`);
    }
    return found;
  }, scrollsDown);
}

/** All that axe finds, once whatever is fading in has arrived. */
export async function violationsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const fading = document.getAnimations().filter((animation) => animation instanceof CSSTransition);
    await Promise.allSettled(fading.map(({ finished }) => finished));
    // Describing all that passes takes axe longer than checking it.
    return (await window.axe.run({ resultTypes: ["violations"] })).violations;
  });
}

/** What axe finds that is serious or critical. */
export async function barriers(page) {
  return (await violationsOn(page))
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

const MOST_TABS = 200;

/** Tabs round a page, or round its open dialog. Gives each control that was passed by or did not show its focus. */
export async function keyboardFaults(page) {
  const seen = await page.evaluateHandle(() => new Set());
  // The controls are listed afresh each time, since more of a page may arrive meanwhile.
  const stillUnseen = () =>
    seen.evaluate((seen) => {
      if (getComputedStyle(document.activeElement).outlineStyle !== "none") seen.add(document.activeElement);
      const scope = document.querySelector("dialog[open]") ?? document.body;
      return [...scope.querySelectorAll("a, button, input, select, textarea, summary, [tabindex='0']")]
        .filter((control) => !control.disabled && control.checkVisibility() && !seen.has(control))
        .map((control) => `no focus shows on ${control.outerHTML}`);
    });
  let unseen = await stillUnseen();
  for (let presses = 0; presses < MOST_TABS && unseen.length > 0; presses++) {
    await page.keyboard.press("Tab");
    unseen = await stillUnseen();
  }
  return unseen;
}
