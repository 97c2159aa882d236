import type { CreatedReply, ReplacedReply, WordFile } from "../../../core/contract/replies.ts";
import { postAsStaff } from "../../classroom/Passphrase.tsx";
import { ApiError, readReply, request } from "../../platform/api.ts";
import type { MyList } from "../../session/my-lists.ts";
import { rememberList } from "../../session/my-lists.ts";
import type { SavedList } from "./draft/draft.ts";
import { discardDraft, storedDraft } from "./draft/drafts.ts";

type Owned = Pick<MyList, "id" | "ownerKey">;

export async function loadList({ id, ownerKey }: Owned): Promise<SavedList> {
  const response = await request("GET", `/lists/${id}/words`, undefined, ownerKey);
  const file = await readReply<WordFile>(response);
  // A proxy that compresses may put W/ in front.
  const [, revision] = /"(.+)"/.exec(response.headers.get("ETag") ?? "") ?? [];
  if (!revision) throw new ApiError({ reason: "bad_answer" });

  return { ...file, revision };
}

/** Undefined if someone else has saved since that revision. */
export async function saveList(
  { id, ownerKey }: Owned,
  file: WordFile,
  revision: string,
): Promise<ReplacedReply | undefined> {
  const response = await request("PUT", `/lists/${id}?revision=${encodeURIComponent(revision)}`, file, ownerKey);
  return readReply<ReplacedReply>(response).catch((error) => {
    if (error instanceof ApiError && error.code === "edit_conflict") return undefined;
    throw error;
  });
}

export async function shareAsNew(file: WordFile, draftId: string): Promise<Owned> {
  const shared = storedDraft(draftId);
  const { list, ownerKey } = await postAsStaff<CreatedReply>("/lists", file);
  rememberList({ ...list, ownerKey, savedAt: Date.now() });
  discardDraft(draftId, shared);
  return { id: list.id, ownerKey };
}
