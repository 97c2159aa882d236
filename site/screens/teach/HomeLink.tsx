import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { homePath } from "../../classroom/addresses.ts";
import {
  fetchKeyring,
  homeLink,
  leaveComputer,
  makeHomeLink,
  ownKeyring,
  sync,
  syncTrouble,
} from "../../classroom/home-link.ts";
import { Passphrase } from "../../classroom/Passphrase.tsx";
import { navigate } from "../../platform/navigation.ts";
import { isolate } from "../../text/grammar.ts";
import { explain, text } from "../../text/text.ts";
import { LinkField } from "../../ui/CopyButton.tsx";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useRequest } from "../../ui/requests.ts";

// Her one private link: getting it, arriving by it, and leaving a computer.

export function HomeLink(): JSX.Element | null {
  const { secret, isSaved } = homeLink.read();
  const [isShown, setShown] = useState(false);
  const making = useRequest();
  const { link } = text.teacher;
  const show = (): void => making.run(() => (secret ? sync() : makeHomeLink()).then(() => setShown(true)));
  function confirm(): void {
    homeLink.update((old) => ({ ...old, isSaved: true }));
    setShown(false);
  }
  // A page on plain HTTP cannot encrypt.
  if (!crypto.subtle) return null;
  return (
    <section class={isSaved ? "card" : "card urgent"}>
      <p>{isSaved ? link.about : link.urge}</p>
      <Alert>{making.error ?? (syncTrouble.value && link.behind(explain(syncTrouble.value)))}</Alert>
      <button type="button" class={isSaved ? "button" : "button primary"} aria-disabled={making.isBusy} onClick={show}>
        {link.show}
      </button>
      <Passphrase request={making} onRetry={show} />
      {isShown && secret && (
        <Dialog
          title={link.title}
          onClose={() => setShown(false)}
          actions={
            <button type="button" class="button primary" onClick={confirm}>
              {link.saved}
            </button>
          }
        >
          <p>{link.advice}</p>
          <LinkField label={link.title} path={homePath(secret)} />
          <QrCode link={location.origin + homePath(secret)} label={link.qrLabel} />
        </Dialog>
      )}
    </section>
  );
}

/** The link's secret is kept only once it has worked, and then leaves the address. */
export function Arriving({ secret: inLink }: { secret: string }): JSX.Element {
  const secret = inLink.replace(/[^\w-]/g, "");
  const opening = useRequest();
  const [strangers, setStrangers] = useState<string[]>([]);
  const { link } = text.teacher;

  async function enter(): Promise<void> {
    homeLink.replace({ secret, isSaved: true });
    await sync();
    navigate("/teach", "replaceState");
  }

  async function open(): Promise<void> {
    if (homeLink.read().secret === secret) return enter();
    const { keyring } = await fetchKeyring(secret);
    const known = new Set([
      ...keyring.lists.map(({ id }) => id),
      ...keyring.rooms.map(({ code }) => code),
      ...keyring.forgotten.map(({ id }) => id),
    ]);
    const { lists, rooms } = ownKeyring();
    // They may be a colleague's.
    const others = [...rooms.filter(({ code }) => !known.has(code)), ...lists.filter(({ id }) => !known.has(id))];
    return others.length > 0 ? setStrangers(others.map(({ title }) => title)) : enter();
  }
  useEffect(() => opening.run(open), []);

  return (
    <div class="page">
      <h1>{text.player.forTeachers}</h1>
      {opening.isBusy && <p role="status">{text.player.loading}</p>}
      <Alert>{opening.error}</Alert>
      {opening.error && (
        <button type="button" class="button" onClick={() => opening.run(open)}>
          {text.player.tryAgain}
        </button>
      )}
      {strangers.length > 0 && (
        <>
          <p>{link.strangers(strangers.map(isolate).join(", "))}</p>
          <div class="row even">
            <button type="button" class="button" onClick={() => navigate("/teach", "replaceState")}>
              {link.notMine}
            </button>
            <button type="button" class="button primary" onClick={() => opening.run(enter)}>
              {link.mine}
            </button>
          </div>
        </>
      )}
    </div>
  );
}

export function Leave(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const leaving = useRequest();
  const { leave } = text.teacher;
  // After she has been told that the link is behind, a second yes leaves all the same.
  const confirm = (): void => (leaving.error ? leaveComputer() : leaving.run(() => sync().then(leaveComputer)));
  return (
    <>
      <button type="button" class="link" onClick={() => setAsking(true)}>
        {leave.title}
      </button>
      {isAsking && (
        <Confirm
          title={leave.title}
          cancelLabel={text.player.cancel}
          confirmLabel={leave.confirm}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p>{leave.about}</p>
          <Alert>
            {leaving.error
              ? text.teacher.link.behind(leaving.error)
              : homeLink.read().isSaved
                ? undefined
                : leave.noLink}
          </Alert>
        </Confirm>
      )}
    </>
  );
}
