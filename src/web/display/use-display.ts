import { useEffect, useState } from "preact/hooks";
import type { DisplayView } from "../../protocol/displays/display.js";
import { api } from "../shared/api/client.js";
import { useTopic } from "../shared/live/hooks.js";
import { isMissing } from "../shared/live/watcher.js";

const STORAGE = "pindeck.display";
const LAST_PAIRED = "pindeck.display.paired";
const RETRY_MS = 3000;

/** This TV's own record. It asks for a new one the first time, and whenever the server has forgotten it. */
export function useDisplay(): DisplayView | undefined {
  const [id, setId] = useState(() => localStorage.getItem(STORAGE));
  const { view, error } = useTopic(id ? `display:${id}` : null);
  const isStranger = !id || isMissing(error);

  // A replacement server knows no TV until its backup is restored, so a TV listens on for the record that it lost.
  const lastPaired = localStorage.getItem(LAST_PAIRED);
  const lost = useTopic(lastPaired && lastPaired !== id ? `display:${lastPaired}` : null).view;
  const pairedId = [view, lost].find((record) => record?.shows)?.id;

  function become(next: string): void {
    localStorage.setItem(STORAGE, next);
    setId(next);
  }

  useEffect(() => {
    if (!pairedId) return;
    localStorage.setItem(LAST_PAIRED, pairedId);
    become(pairedId);
  }, [id, pairedId]);

  useEffect(() => {
    if (!isStranger) return;
    let timer: ReturnType<typeof setTimeout>;
    async function register(): Promise<void> {
      try {
        become((await api("POST /displays", {})).id);
      } catch {
        timer = setTimeout(register, RETRY_MS);
      }
    }
    void register();
    return () => clearTimeout(timer);
  }, [id, isStranger]);

  return view;
}
