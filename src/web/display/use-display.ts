import { useEffect, useState } from "preact/hooks";
import type { DisplayView } from "../../protocol/displays.js";
import { api } from "../shared/api.js";
import { useTopic } from "../shared/live/hooks.js";
import { isMissing } from "../shared/live/watcher.js";

const STORAGE = "pindeck.display";
const RETRY_MS = 3000;

/** This TV's own record. It asks for a new one the first time, and whenever the server has forgotten it. */
export function useDisplay(): DisplayView | undefined {
  const [id, setId] = useState(() => localStorage.getItem(STORAGE));
  const { view, error } = useTopic(id ? `display:${id}` : null);
  const isStranger = !id || isMissing(error);

  useEffect(() => {
    if (!isStranger) return;
    let timer: ReturnType<typeof setTimeout>;
    async function register(): Promise<void> {
      try {
        const display = await api.post<DisplayView>("/displays");
        localStorage.setItem(STORAGE, display.id);
        setId(display.id);
      } catch {
        timer = setTimeout(register, RETRY_MS);
      }
    }
    void register();
    return () => clearTimeout(timer);
  }, [id, isStranger]);

  return view;
}
