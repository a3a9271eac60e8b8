import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api/client.js";
import { ActionButton } from "../../shared/ui/forms/action-button.js";
import { Problem } from "../../shared/ui/forms/form.js";
import { FileButton } from "../file-button.js";

/** As sharp as a TV shows it, and under the server's limit even for a photograph. */
const LONGEST_SIDE = 480;

async function asSmallPng(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Choose a PNG or a JPEG.`);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  canvas.getContext("2d")!.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export function LogoPanel({ logo, onChanged }: { logo: string | null; onChanged: () => void }): JSX.Element {
  const [problem, setProblem] = useState<string>();

  async function save(file: File): Promise<void> {
    setProblem(undefined);
    try {
      await api("PUT /centre/logo", { body: await asSmallPng(file) });
      onChanged();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  return (
    <section class="panel narrow stack">
      <h2>Logo</h2>
      {logo ? (
        <img class="centre-logo" src={logo} alt="The centre’s logo" />
      ) : (
        <p class="hint">
          Your logo can go on the monitors and the lobby board. They are dark, so a light one shows best.
        </p>
      )}
      <div class="buttons">
        <FileButton label="Choose a picture" accept="image/png,image/jpeg,image/webp" onFile={save} />
        {logo && (
          <ActionButton onAct={() => api("DELETE /centre/logo", {}).then(onChanged)}>Remove the logo</ActionButton>
        )}
      </div>
      <Problem message={problem} />
    </section>
  );
}
