import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import { Refusal } from "../../../core/base/refusal.ts";
import { segments } from "../../../core/base/text.ts";
import type { PlayerView, RegisterReply } from "../../../core/contract/room-replies.ts";
import { comparableName, namesIn } from "../../../core/room/names.ts";
import { classPath } from "../../classroom/addresses.ts";
import { ApiError } from "../../platform/api.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { Alert, FileButton, Pending } from "../../ui/forms.tsx";
import { useFetched, useRequest } from "../../ui/requests.ts";
import { byName } from "./findings.ts";
import type { Hosted } from "./hosted.ts";
import { PassCard } from "./PassCard.tsx";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";

/** Her class's names, and each pupil's pass. */
export function Register({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, results, live } = hosted;
  const { register } = text.teacher;
  const [typed, setTyped] = useState("");
  const [chosenId, setChosenId] = useState<number>();
  const adding = useRequest();
  const names = namesIn(typed);
  const players = new Map(results.players.map((player) => [comparableName(player.name), player]));
  const namesake = (name: string): PlayerView | undefined => players.get(comparableName(name));
  const [known, added] = [names.filter(namesake), names.filter((name) => !namesake(name))];
  // Pupils who came in by name may all be there already, and the register still locks the class.
  const canAdd = results.room.hasRegister ? added.length > 0 : names.length > 0;
  const pupils = results.players.filter(({ removed }) => !removed).sort(byName);
  const chosen = results.players.find(({ id }) => id === chosenId);
  const tooLong = names.find((name) => segments(name).length > ROOM_LIMITS.nameGraphemes);

  async function add(): Promise<void> {
    const { hasRegister, status } = results.room;
    await live.change("/register", { names: names.filter((name) => !namesake(name)?.removed) }, "POST");
    setTyped(hasRegister ? known.join("\n") : "");
    // Or a child who has forgotten her pass would join again under another name.
    if (!hasRegister && status === "open") await live.change("", { status: "locked" });
  }

  async function read(file: File): Promise<void> {
    const { contentsOfAny } = await import("../../../core/reader/read-any.ts");
    const { table } = await contentsOfAny(new Uint8Array(await file.arrayBuffer()), {}).catch((error) => {
      throw new ApiError(error instanceof Refusal ? error.params : { reason: "reader_failed" });
    });
    setTyped(namesIn(table.rows.map(({ cells }) => cells.join("\t")).join("\n")).join("\n"));
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    adding.run(() => read(file));
  }

  return (
    <>
      {pupils.length > 0 && (
        <>
          <div class="report-top">
            <p>{register.about}</p>
            <a class="button primary" href={classPath(mine.code, { page: "cards" })}>
              {register.printCards}
            </a>
          </div>
          <ul class="register">
            {pupils.map(({ id, name }) => (
              <li key={id}>
                <button type="button" class="button" dir="auto" aria-haspopup="dialog" onClick={() => setChosenId(id)}>
                  {name}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {results.players
        .filter(({ removed }) => removed)
        .map((player) => (
          <UndoRemoval key={player.id} hosted={hosted} player={player} name={player.name} />
        ))}
      <section class="card">
        <label>
          {register.label}
          <textarea
            rows={pupils.length > 0 ? 3 : 8}
            dir="auto"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onDrop={drop}
          />
        </label>
        <p class="note">{register.note}</p>
        {names.length > 0 && (
          <div role="status">
            <p class="note">{added.map(isolate).join(" · ")}</p>
            {known.length > 0 && <p class="notice">{register.known(known.map(isolate).join(" · "))}</p>}
          </div>
        )}
        <Alert>{tooLong ? register.tooLong(tooLong, ROOM_LIMITS.nameGraphemes) : adding.error}</Alert>
        <div class="row even">
          <FileButton label={text.teacher.input.chooseFile} onFile={(file) => adding.run(() => read(file))} />
          <button
            type="button"
            class="button primary"
            aria-disabled={!canAdd || adding.isBusy}
            onClick={() => canAdd && adding.run(add)}
          >
            {register.add(results.room.hasRegister ? added.length : names.length)}
          </button>
        </div>
      </section>
      {chosen && <PupilDialog hosted={hosted} player={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}

/** A sheet to cut up. */
export function Cards({ hosted: { mine } }: { hosted: Hosted }): JSX.Element {
  const { reply, trouble, refusal } = useFetched<RegisterReply>(`/rooms/${mine.code}/register`, mine.hostKey);
  if (!reply) return <Pending problem={refusal ?? trouble} />;
  return (
    <>
      <button type="button" class="button primary unprinted" onClick={() => print()}>
        {text.teacher.uses.print}
      </button>
      <div class="pass-cards">
        {[...reply.players].sort(byName).map((pupil) => (
          <PassCard key={pupil.id} mine={mine} pupil={pupil} />
        ))}
      </div>
    </>
  );
}
