import type { JSX } from "preact";

interface FileButtonProps {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): JSX.Element {
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again, once it has been mended, would do nothing.
    input.value = "";
  }
  return (
    <label class="button file-button">
      {label}
      <input type="file" class="visually-hidden" accept={accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
