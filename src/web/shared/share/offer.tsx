// A picture, its link, and the ways out for them. Browsers keep sharing and the clipboard for HTTPS.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { dotted } from "../../../protocol/sharing/words.js";
import { useAnswer } from "../api/use-answer.js";
import { Problem } from "../ui/forms/form.js";
import { saveFile } from "../ui/save-file.js";
import { draw, type Picture } from "./picture.js";

const LONGEST_FILE_NAME = 60;

interface Drawn {
  picture: Picture;
  /** The pages' security policy shows an image from a data address, and not from a blob. */
  source: string;
  file: File;
}

function fileNameOf(title: string): string {
  const words = title.replace(/½/g, ".5").match(/[\p{L}\p{M}\p{N}]+(\.5)?/gu) ?? ["pindeck"];
  return `${[...words.join("-").toLowerCase()].slice(0, LONGEST_FILE_NAME).join("")}.png`;
}

async function drawFile(picture: Picture, centre: string): Promise<Drawn> {
  const source = (await draw(picture, centre)).toDataURL("image/png");
  const bytes = Uint8Array.from(atob(source.split(",")[1]!), (letter) => letter.charCodeAt(0));
  return { picture, source, file: new File([bytes], fileNameOf(picture.title), { type: "image/png" }) };
}

/** The picture with its link where the device takes files, and else the link alone. */
async function share({ picture: { title }, file }: Drawn, url: string): Promise<string> {
  const files = [file];
  try {
    await navigator.share(navigator.canShare?.({ files }) ? { files, title, text: url } : { title, url });
  } catch (error) {
    const wasCancelled = (error as Error).name === "AbortError";
    if (!wasCancelled) return "This device could not share it. Save the picture, or copy the link.";
  }
  return "";
}

async function copy(field: HTMLInputElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    if (!document.execCommand("copy")) return "The link is selected. Copy it from there.";
  }
  return "Link copied.";
}

export function Offer({ picture }: { picture: Picture }): VNode {
  const { answer: centre, error } = useAnswer("GET /centre", {});
  const [drawn, setDrawn] = useState<Drawn | "failed">();
  const [said, say] = useState("");
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    if (!centre) return;
    let wanted = true;
    say("");
    void drawFile(picture, centre.name)
      .catch(() => "failed" as const)
      .then((result) => wanted && setDrawn(result));
    return () => void (wanted = false);
  }, [picture, centre]);

  if (error) return <Problem message={error.message} />;
  if (!centre || !drawn) return <p class="muted">Loading…</p>;
  // The last picture stays up until the next is drawn, and its link stays with it.
  const shown = drawn === "failed" ? picture : drawn.picture;
  const link = centre.url.replace(/\/$/, "") + shown.path;
  const canShare = "share" in navigator;
  return (
    <>
      {drawn === "failed" ? (
        <Problem message="This browser could not draw the picture. The link still works." />
      ) : (
        <div class="share-picture" tabIndex={0} role="group" aria-label="Picture">
          <img src={drawn.source} alt={dotted(shown.title, shown.caution)} />
        </div>
      )}
      <div class="row">
        {drawn !== "failed" && canShare && (
          <button type="button" class="primary" onClick={() => share(drawn, link).then(say)}>
            Share
          </button>
        )}
        {drawn !== "failed" && (
          <button
            type="button"
            class={canShare ? undefined : "primary"}
            onClick={() => saveFile(drawn.file, drawn.file.name)}
          >
            Save picture
          </button>
        )}
        <button type="button" onClick={() => copy(field.current!).then(say)}>
          Copy link
        </button>
      </div>
      <div class="field">
        <input ref={field} aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        <p class="share-said" role="status">
          {said}
        </p>
        {!isSecureContext && (
          <p class="hint">Sending straight to an app needs HTTPS. Save the picture, and send it from your files.</p>
        )}
        {link.startsWith("http:") && <p class="hint">The link may open only on the centre’s own network.</p>}
      </div>
    </>
  );
}
