import { useEffect } from "preact/hooks";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = `${title} · Pindeck`;
  }, [title]);
}
