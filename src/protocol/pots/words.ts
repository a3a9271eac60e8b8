// No schemas here, so that pages can import these values.
export { KIND_NAMES, usualName } from "../../pots/pot.js";
