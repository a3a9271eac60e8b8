// Putting My page on the home screen, and giving a phone a link or taking one away.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../shared/api/client.js";
import { forgetKey } from "../shared/api/key.js";
import { ConfirmButton, DialogButton } from "../shared/ui/forms/dialog.js";
import { useDraft } from "../shared/ui/forms/draft.js";
import { TextField } from "../shared/ui/forms/fields.js";
import { Form, objectTo } from "../shared/ui/forms/form.js";
import { keyLink } from "../shared/ui/qr-code.js";
import { forgetSeen } from "./offline.js";
import type { OwnKey } from "./own-keys.js";
import { ownAddress } from "./push.js";

/** An iPhone gives an installed page storage of its own, and opens no link in it, so the link must be pasted. */
function LinkForm(): VNode {
  const { draft, field } = useDraft({ link: "" });
  async function open(): Promise<void> {
    const secret =
      /#key=([\w-]+)/.exec(draft.link)?.[1] ??
      objectTo("link", "That is not a whole link. It ends in #key= and a code.");
    history.replaceState(null, "", `#key=${secret}`);
    location.reload();
  }
  return (
    <Form action="Open" onSubmit={open}>
      <TextField label="Paste your link" {...field("link")} />
    </Form>
  );
}

export function AddLink(): VNode {
  return (
    <section class="panel stack">
      <h2>Your own page</h2>
      <p>
        With a link from your secretary, this page shows your next match and lets you say that you are out. Scan your
        card, or open the link in your mail.
      </p>
      <LinkForm />
    </section>
  );
}

/** Chrome offers to install a page with this event. Other browsers have it only in their menus. */
function useInstallOffer(): (() => void) | undefined {
  const [offer, setOffer] = useState<Event & { prompt(): void }>();
  useEffect(() => {
    addEventListener("beforeinstallprompt", (event) => setOffer(event as typeof offer));
    addEventListener("appinstalled", () => setOffer(undefined));
  }, []);
  return offer && (() => offer.prompt());
}

function HowToInstall({ keys }: { keys: OwnKey[] }): VNode {
  return (
    <div class="stack">
      <p>In the browser’s menu, or under Share on an iPhone, choose Add to Home Screen.</p>
      {keys.length > 0 && <p>If it then opens without your page, paste your link there:</p>}
      {keys.map(({ secret }) => (
        <input
          readOnly
          aria-label="Your link"
          value={keyLink(location.origin, "/me", secret)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ))}
    </div>
  );
}

async function signOut(keys: OwnKey[]): Promise<void> {
  const address = await ownAddress();
  for (const { secret, about } of keys) {
    const body = address && { push: { address, subjects: [] } };
    if (body) await api("PATCH /bowlers/{id}/messages", { id: about.bowlerId!, body }, { key: secret });
    forgetKey(secret);
  }
  forgetSeen();
  location.reload();
}

export function Install({ keys }: { keys: OwnKey[] }): VNode {
  const install = useInstallOffer();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const label = "Add to the home screen";
  return (
    <section class="stack this-phone" aria-label="This phone">
      {!isSecureContext && (
        <p class="muted">
          This address is not HTTPS, so the page cannot be installed, open offline or send messages to this phone. All
          else works.
        </p>
      )}
      {isSecureContext && !isInstalled && install && (
        <button type="button" onClick={install}>
          {label}
        </button>
      )}
      {isSecureContext && !isInstalled && !install && (
        <DialogButton label={label}>{() => <HowToInstall keys={keys} />}</DialogButton>
      )}
      {keys.length > 0 && (
        <div class="pair-of-buttons">
          <DialogButton label="Add a link" class="quiet">
            {() => <LinkForm />}
          </DialogButton>
          <ConfirmButton label="Sign out" class="quiet" onConfirm={() => signOut(keys)}>
            This phone forgets your link and gets no more messages. Open the link again to come back.
          </ConfirmButton>
        </div>
      )}
    </section>
  );
}
