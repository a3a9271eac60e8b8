import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../api/use-answer.js";
import { keyLink, qrPicture } from "../qr-code.js";

/** A key's link and its QR code. */
export function KeyCode({ page, secret }: { page: string; secret: string }): JSX.Element | null {
  const centre = useAnswer("GET /centre", {}).answer;
  const link = centre && keyLink(centre.url, page, secret);
  const [picture, setPicture] = useState<string>();

  useEffect(() => {
    if (link) void qrPicture(link).then(setPicture);
  }, [link]);

  if (!link) return null;
  return (
    <div class="key-code">
      {picture && <img src={picture} alt="QR code of the link below" />}
      <label class="field">
        Link
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
    </div>
  );
}
