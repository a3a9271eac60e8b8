import type { JSX } from "preact";
import type { Role } from "../../../protocol/keys/key.js";
import { usePath } from "../../shared/ui/route.js";
import { sectionFor } from "./sections.js";
import "./help.css";

/** Opens beside the desk, so that a form that is half filled in stays as it is. */
export function Help({ role }: { role: Role | undefined }): JSX.Element {
  return (
    <a class="button quiet help" href={`/guides/${sectionFor(usePath(), role)}`} target="_blank">
      Help
    </a>
  );
}
