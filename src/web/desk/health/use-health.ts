// The latest checks. The warning at the top of the desk and the Health page share them.
import { useEffect, useState } from "preact/hooks";
import type { HealthCheck } from "../../../protocol/health/routes.js";
import { api } from "../../shared/api/client.js";

const REFRESH_MS = 30_000;

let latest: HealthCheck[] = [];
const listeners = new Set<(checks: HealthCheck[]) => void>();

/** A server that does not answer has a notice of its own, so the last checks stay up. */
export async function checkHealth(): Promise<void> {
  latest = await api("GET /health", { query: { now: new Date().toISOString() } }).catch(() => latest);
  listeners.forEach((listener) => listener(latest));
}

export function useHealth(): HealthCheck[] {
  const [checks, setChecks] = useState(latest);
  useEffect(() => {
    listeners.add(setChecks);
    void checkHealth();
    const timer = setInterval(checkHealth, REFRESH_MS);
    return () => {
      listeners.delete(setChecks);
      clearInterval(timer);
    };
  }, []);
  return checks;
}
