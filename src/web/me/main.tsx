import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import "../shared/ui/theme.css";
import "../follow/follow.css";
import { useKeys } from "../shared/api/use-keys.js";
import { useInTouch } from "../shared/live/hooks.js";
import { instantText } from "../shared/sheet/reading.js";
import { Problem } from "../shared/ui/forms/form.js";
import { PublicMasthead } from "../shared/ui/masthead.js";
import { Following } from "./following.js";
import { forgetSeen, lastSeenAt, saveFiles } from "./offline.js";
import { Own } from "./own.js";
import { keysByBowler } from "./own-keys.js";
import { AddLink, Install } from "./this-phone.js";
import "./me.css";

function OldNotice(): VNode {
  const inTouch = useInTouch() && navigator.onLine;
  const at = lastSeenAt();
  const words = at ? `Offline. These scores are old, from ${instantText(at)}.` : "Offline. Reconnecting…";
  return <div role="status">{!inTouch && <div class="offline">{words}</div>}</div>;
}

function MyPage(): VNode {
  const keys = useKeys();
  const bowlers = keysByBowler(keys);
  const [chosen, choose] = useState<string>();
  const id = chosen && bowlers.has(chosen) ? chosen : [...bowlers.keys()][0];
  useEffect(() => {
    if (keys.refused) forgetSeen();
  }, [keys]);

  // A key in the link is not known until the server has been asked.
  if (!id && !keys.checked) return <h1>Connecting…</h1>;
  return (
    <>
      {keys.refused && <Problem message="A link on this phone no longer works. Ask your secretary for a new one." />}
      {bowlers.size > 1 && (
        <div class="row" role="group" aria-label="Whose page">
          {[...bowlers].map(([one, [key]]) => (
            <button type="button" aria-pressed={one === id} onClick={() => choose(one)}>
              <bdi>{key!.about.name}</bdi>
            </button>
          ))}
        </div>
      )}
      {id ? <Own key={id} id={id} keys={bowlers.get(id)!} checked={keys.checked} /> : <h1>My page</h1>}
      <Following exceptId={id} />
      {!id && <AddLink />}
      <Install keys={id ? bowlers.get(id)! : []} />
    </>
  );
}

render(
  <>
    <PublicMasthead />
    <main class="page stack follow me">
      <MyPage />
    </main>
    <OldNotice />
  </>,
  document.body,
);
// With no connection there is nothing newer to save.
addEventListener("load", () => void saveFiles().catch(() => {}));
