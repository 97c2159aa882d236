import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import type { WordFile } from "../../../core/contract/replies.ts";
import { isSharedId } from "../../../core/lists/ids.ts";
import { savedPath } from "../../classroom/addresses.ts";
import { findMyRoom } from "../../classroom/my-rooms.ts";
import { useHasRooms } from "../../classroom/on-server.ts";
import { setTask, settingsFor } from "../../classroom/teaching.ts";
import { navigate } from "../../platform/navigation.ts";
import { wordsPath } from "../../platform/routes.ts";
import { settings } from "../../platform/settings.ts";
import { findMyList, forgetList, rememberList } from "../../session/my-lists.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { type Draft, draftOf, EMPTY_DRAFT } from "./draft/draft.ts";
import { changeDraft, discardDraft, NEW_LIST, storedDraft } from "./draft/drafts.ts";
import { openEarlierDrafts } from "./draft/earlier-drafts.ts";
import { Editor } from "./editor/Editor.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { loadList, shareAsNew } from "./saved-list.ts";

const OWNER_KEY = /^[\w-]{32}$/;

/** The editors, once any drafts of an earlier release are theirs to show. */
export async function ready(): Promise<{ NewList: typeof NewList; EditList: typeof EditList }> {
  await openEarlierDrafts();
  return { NewList, EditList };
}

/** Opens a private link. */
function EditList({ id, keyInLink }: { id: string; keyInLink: string }): JSX.Element {
  // This browser's own copy of the key makes up for a damaged link.
  const [ownerKey] = useState(findMyList(id)?.ownerKey ?? keyInLink);
  const isWhole = isSharedId(id) && OWNER_KEY.test(ownerKey);
  const [fresh, setFresh] = useState<Draft>();
  const loading = useRequest();

  async function load(): Promise<void> {
    const list = await loadList({ id, ownerKey });
    rememberList({ id, ownerKey, title: list.title, size: list.words.length, savedAt: findMyList(id)?.savedAt ?? 0 });
    setFresh(draftOf(list));
  }
  // Again when another tab has saved it.
  useEffect(() => {
    if (isWhole) loading.run(load);
  }, [findMyList(id)?.savedAt || 0]);

  function forget(): void {
    forgetList(id);
    discardDraft(id);
    navigate("/teach", "replaceState");
  }

  const problem = isWhole ? loading.problem : ({ reason: "damaged_link" } as const);
  const isGone = problem?.reason === "list_not_found";
  const isLinkAtFault = problem?.reason === "damaged_link" || problem?.reason === "wrong_owner_key";
  const draft = isWhole ? (storedDraft(id) ?? fresh) : undefined;
  return (
    <div class="page wide">
      <h1>{text.teacher.editing.heading}</h1>
      {problem && !(isGone && draft) && (
        <>
          <Alert>{isGone ? text.teacher.shared.gone : explain(problem)}</Alert>
          <div class="row">
            {!isLinkAtFault && (
              <button type="button" class="button" onClick={() => loading.run(load)}>
                {text.player.tryAgain}
              </button>
            )}
            {findMyList(id) && (isGone || isLinkAtFault) && (
              <button type="button" class="button" onClick={forget}>
                {text.teacher.editing.forget}
              </button>
            )}
          </div>
        </>
      )}
      {draft && (
        <ListEditor
          list={{ id, ownerKey }}
          draft={draft}
          onServer={fresh?.base}
          isGone={isGone}
          onLoaded={(list) => setFresh(draftOf(list))}
          onDeleted={forget}
        />
      )}
    </div>
  );
}

/** With `classCode` the list is also set for that class, or for a new one, to learn. */
function NewList({ classCode }: { classCode?: string }): JSX.Element {
  const draft = storedDraft(NEW_LIST) ?? EMPTY_DRAFT;
  const sharing = useRequest();
  const room = findMyRoom(classCode ?? "");
  const setsTask = useHasRooms() && classCode !== undefined;
  const { teaching = {} } = settings.read();

  async function save(file: WordFile): Promise<string> {
    const { id, ownerKey } = await shareAsNew(file, NEW_LIST);
    if (!setsTask) return savedPath(id, "saved");
    // The list's own page says that a task takes only some of them, and lets her say how many.
    if (file.words.length > ROOM_LIMITS.words) return wordsPath({ list: id });
    const options = {
      ...settingsFor("learn", teaching),
      list: id,
      ownerKey,
      size: ROOM_LIMITS.words,
    };
    // The list is saved, and its own page can try again and say what is wrong.
    return setTask(room, { ...options, requestId: id }).catch(() => wordsPath({ list: id }));
  }

  return (
    <Editor
      draft={draft}
      onChange={(change) => changeDraft(NEW_LIST, EMPTY_DRAFT, change)}
      saving={sharing}
      isInAHurry={setsTask}
      saveLabel={
        !setsTask
          ? text.teacher.editing.save
          : room
            ? text.teacher.setup.setFor(room.title)
            : text.teacher.setup.setForNew
      }
      onSave={(file) => sharing.run(() => save(file))}
    />
  );
}
