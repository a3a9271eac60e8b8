import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkWithKey } from "../../api/key.js";
import { useAnswer } from "../../api/use-answer.js";

/** A key's link and its QR code. The code is drawn here, so that the key never travels in an address. */
export function KeyCode({ page, secret }: { page: string; secret: string }): JSX.Element | null {
  const centre = useAnswer("GET /centre", {}).answer;
  const link = centre && linkWithKey(centre.url.replace(/\/$/, "") + page, secret);
  const [picture, setPicture] = useState<string>();

  useEffect(() => {
    if (link) void import("qrcode").then((codes) => codes.toDataURL(link, { scale: 8 })).then(setPicture);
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
