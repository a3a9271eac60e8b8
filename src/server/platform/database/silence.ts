// A connection that has died without a word, as in a failover, looks just like a slow query. Another connection can
// tell the two apart. `query_timeout` cannot, and may hand a connection back with its transaction still open.
import type { Socket } from "node:net";
import pg from "pg";

const SILENCE_MS = 3000;

/** Closes the connection if its answer is overdue and Postgres is not working on it. Its query then fails. */
export async function closeWhenSilent(client: pg.ClientBase, url: string): Promise<void> {
  const inside = client as unknown as { connection: { stream: Socket }; readyForQuery: boolean };
  const socket = inside.connection.stream;
  const backend: { pid?: number } = {};

  socket.setTimeout(SILENCE_MS).on("timeout", async () => {
    if (inside.readyForQuery) return;
    const { bytesRead } = socket;
    const working = await isWorking(url, backend.pid);
    if (socket.bytesRead !== bytesRead) return;
    if (working) socket.setTimeout(SILENCE_MS);
    else socket.destroy();
  });
  // Behind PgBouncer, the id that came with the connection is a made-up one.
  backend.pid = await backendOf(client);
}

export async function backendOf(client: pg.ClientBase): Promise<number> {
  return (await client.query("SELECT pg_backend_pid() AS pid")).rows[0].pid;
}

async function isWorking(url: string, pid: number | undefined): Promise<boolean> {
  const probe = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: SILENCE_MS,
    query_timeout: SILENCE_MS,
  });
  probe.on("error", () => {});
  try {
    await probe.connect();
    const busy = "SELECT FROM pg_stat_activity WHERE pid = $1 AND wait_event_type IS DISTINCT FROM 'Client'";
    return (await probe.query(busy, [pid])).rowCount === 1;
  } catch (error) {
    // A server that turns us away, as for having too many connections, is at least there.
    return error instanceof pg.DatabaseError;
  } finally {
    void probe.end();
  }
}
