// No schemas here, so that pages can import these values.
export { placeInWords } from "../../competition/ranking.js";
export { amountText, decimalsOf, readAmount, unitOf } from "../../money/currency.js";
export { DUES_CHOICES } from "../../money/dues/words.js";
export { isForBowlers, SPECIAL_NAMES } from "../../money/prizes/list.js";
