import { type Context, Hono } from "hono";
import { Refusal } from "../../core/base/refusal.ts";
import type {
  CreatedReply,
  ListReply,
  ListsReply,
  PreviewReply,
  ReplacedReply,
  WordFile,
} from "../../core/contract/replies.ts";
import { validate } from "../../core/contract/validate.ts";
import { SHARED_ID_BYTES, sharedIdFrom } from "../../core/lists/ids.ts";
import { shippedLexicon } from "../../core/lists/shipped-files.ts";
import { checkSharedSize } from "../../core/lists/size.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { ReplaceOptionsSchema } from "../../core/reader/options.ts";
import { previewOf, type Reading, readWordFile } from "../../core/reader/read.ts";
import { inWords } from "../../core/reader/report/report.ts";
import { hashKey, newKey } from "../crypto.ts";
import { revisionOf } from "../store/list-keeper.ts";
import { createList, deleteList, loadCatalogue, loadLatestList, loadList, replaceList } from "../store/store.ts";
import type { AppEnv } from "./env.ts";
import { requireMaker, requireOwner, requireSharing, requireWriteAllowance } from "./guards.ts";
import { noContent, reply } from "./reply.ts";
import { fileBody, wordFileBody } from "./request.ts";

type ListContext = Context<AppEnv, "/:id">;

function sharedListOf(reading: Reading, ownerHash: string | undefined): WordList {
  checkSharedSize(reading);
  return WordList.of(reading, { title: reading.title, origin: "visitor", ownerHash });
}

async function ownedList(c: ListContext): Promise<WordList> {
  const list = await loadLatestList(c.env, c.req.param("id"));
  await requireOwner(c, list);
  return list;
}

/** The revision that If-Match holds a change to. A proxy that compresses may have put W/ before our tag. */
async function matchedRevision({ req }: ListContext, list: WordList): Promise<string | undefined> {
  const tags = req.header("If-Match")?.split(",");
  if (!tags || tags[0] === "*") return undefined;
  const revision = await revisionOf(list.bytes);
  if (tags.some((tag) => tag.replace(/^\s*W\/|[\s"]/g, "") === revision)) return revision;
  throw new Refusal({ reason: "stale_etag" });
}

async function described(id: string, list: WordList): Promise<ListReply["list"]> {
  return { ...list.summary(id), clueLanguage: list.clueLanguage, revision: await revisionOf(list.bytes) };
}

async function tagOf({ bytes }: WordList): Promise<Record<string, string>> {
  return { ETag: `"${await revisionOf(bytes)}"`, "Access-Control-Expose-Headers": "ETag" };
}

export const lists = new Hono<AppEnv>();

lists
  .get("/", async (c) => reply<ListsReply>({ lists: await loadCatalogue(c.env.WORDS) }))
  .post(async (c) => {
    requireSharing(c);
    await requireMaker(c);
    const ownerKey = newKey();
    const id = sharedIdFrom(crypto.getRandomValues(new Uint8Array(SHARED_ID_BYTES)));
    const reading = await wordFileBody(c);
    const list = sharedListOf(reading, await hashKey(ownerKey));
    await createList(c.env, id, list);
    return reply<CreatedReply>({ list: await described(id, list), ownerKey, report: inWords(reading.report) }, 201);
  });

lists.post("/preview", async (c) => reply<PreviewReply>(previewOf(await wordFileBody(c))));

lists
  .get("/:id", async (c) => {
    const id = c.req.param("id");
    const list = c.req.header("Authorization") ? await loadLatestList(c.env, id) : (await loadList(c.env, id)).list;
    return reply<ListReply>({ list: await described(id, list) });
  })
  .put(async (c) => {
    requireSharing(c);
    await requireWriteAllowance(c);
    const id = c.req.param("id");
    const { revision, ...options } = validate(ReplaceOptionsSchema, c.req.query());
    // The body comes first, so that a slow one does not leave us with an old list.
    const bytes = await fileBody(c);
    const before = await ownedList(c);
    const matched = await matchedRevision(c, before);
    if (revision !== undefined && revision !== (await revisionOf(before.bytes))) {
      throw new Refusal({ reason: "edit_conflict" });
    }
    const replaces = {
      title: before.label.title,
      language: before.alphabet.language,
      clueLanguage: before.clueLanguage,
    };
    const reading = await readWordFile(bytes, options, { replaces, lexicon: shippedLexicon() });
    const list = sharedListOf(reading, before.label.ownerHash);
    if (!(await replaceList(c.env, id, list, matched ?? revision))) {
      throw new Refusal({ reason: matched ? "stale_etag" : "edit_conflict" });
    }
    const replaced = { list: await described(id, list), report: inWords(reading.report) };
    return reply<ReplacedReply>(replaced, 200, await tagOf(list));
  })
  .delete(async (c) => {
    await requireWriteAllowance(c);
    const matched = await matchedRevision(c, await ownedList(c));
    if (!(await deleteList(c.env, c.req.param("id"), matched))) throw new Refusal({ reason: "stale_etag" });
    return noContent();
  });

lists.get("/:id/words", async (c) => {
  const list = await loadLatestList(c.env, c.req.param("id"));
  if (list.label.origin !== "shipped") await requireOwner(c, list);
  return reply<WordFile>(list.toWordFile(), 200, await tagOf(list));
});
