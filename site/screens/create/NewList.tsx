import type { JSX } from "preact";
import type { CreatedReply, WordFile } from "../../../core/contract/replies.ts";
import { postAsStaff } from "../../classroom/staff-key.ts";
import { text } from "../../text/text.ts";
import { useRequest } from "../../ui/requests.ts";
import { usePreview } from "./draft/contents.ts";
import { EMPTY_DRAFT } from "./draft/draft.ts";
import { changeDraft, discardDraft, storedDraft } from "./draft/drafts.ts";
import { NEW_LIST } from "./draft/format.ts";
import { Editor } from "./editor/Editor.tsx";
import { rememberList } from "./owned-lists.ts";

export function NewList(): JSX.Element {
  const draft = storedDraft(NEW_LIST) ?? EMPTY_DRAFT;
  const sharing = useRequest();
  return (
    <Editor
      draft={draft}
      preview={usePreview(draft)}
      onChange={(change) => changeDraft(NEW_LIST, EMPTY_DRAFT, change)}
      saving={sharing}
      saveLabel={text.teacher.share}
      onSave={(file) => sharing.run(() => shareAsNew(file, NEW_LIST))}
    />
  );
}

/** Returns the address of the new list's links. */
export async function shareAsNew(file: WordFile, draftId: string): Promise<string> {
  const shared = storedDraft(draftId);
  const { list, ownerKey } = await postAsStaff<CreatedReply>("/lists", file);
  rememberList({ ...list, ownerKey, savedAt: Date.now() });
  discardDraft(draftId, shared);
  return `/create#share=${list.id}`;
}
