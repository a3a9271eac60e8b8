import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import "../shared/ui/theme.css";
import { api } from "../shared/api/client.js";
import { Form } from "../shared/ui/forms/form.js";
import { PublicMasthead } from "../shared/ui/masthead.js";

/** It takes a tap, since mail programs open links to check them. */
function StopMail(): VNode {
  const [stopped, setStopped] = useState(false);
  const token = location.pathname.split("/")[2]!;
  if (stopped) {
    return (
      <>
        <h1>Your mail is stopped</h1>
        <p role="status">
          You will get no more from this centre. To have some again, choose Messages on <a href="/me">My page</a>.
        </p>
      </>
    );
  }
  return (
    <>
      <h1>Stop all mail?</h1>
      <Form
        action="Stop all mail"
        onSubmit={() => api("POST /stop-mail/{token}", { token }).then(() => setStopped(true))}
      >
        <p>This stops all of this centre’s mail to your address. Messages to your phone go on.</p>
      </Form>
    </>
  );
}

render(
  <>
    <PublicMasthead />
    <main class="page">
      <StopMail />
    </main>
  </>,
  document.body,
);
