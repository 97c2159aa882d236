import { Hono } from "hono";
import { Refusal } from "../../core/contract/refusal.ts";
import type {
  CreatedReply,
  ListReply,
  ListsReply,
  PreviewReply,
  ReplacedReply,
  WordFile,
} from "../../core/contract/replies.ts";
import { validate } from "../../core/contract/validate.ts";
import { correctionsAfter } from "../../core/lists/corrections.ts";
import type { Label } from "../../core/lists/format.ts";
import { isSharedId, SHARED_ID_BYTES, sharedIdFrom } from "../../core/lists/ids.ts";
import { checkSharedSize } from "../../core/lists/size.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { type ReplaceOptions, ReplaceOptionsSchema } from "../../core/reader/options.ts";
import { previewOf, type Reading, readWordFile } from "../../core/reader/read.ts";
import { inWords } from "../../core/reader/report/report.ts";
import { hashKey, newKey } from "../bearer-keys.ts";
import { revisionOf, savingAlone } from "../store/revision.ts";
import { deleteList, loadCatalogue, loadFreshList, loadList, saveList } from "../store/store.ts";
import type { AppEnv } from "./env.ts";
import { requireMaker, requireOwner, requireSharing, requireWriteAllowance } from "./guards.ts";
import { noContent, reply } from "./reply.ts";
import { fileBody, wordFileBody } from "./request.ts";

async function share(
  kv: KVNamespace,
  id: string,
  reading: Reading,
  label: Pick<Label, "ownerHash" | "corrections">,
): Promise<ReplacedReply> {
  checkSharedSize(reading);
  const list = WordList.of(reading, { title: reading.title, origin: "visitor", ...label });
  await saveList(kv, id, list);
  return { list: await described(id, list), report: inWords(reading.report) };
}

async function replace(
  kv: KVNamespace,
  id: string,
  bytes: Uint8Array,
  { revision, ...options }: ReplaceOptions,
): Promise<ReplacedReply> {
  // Read again, since another save may have come while the body was arriving.
  const { list } = await loadFreshList(kv, id);
  if (revision !== undefined && revision !== (await revisionOf(list))) throw new Refusal({ reason: "edit_conflict" });
  const replaces = { title: list.label.title, language: list.alphabet.language, words: list.words.sample(0) };
  const reading = readWordFile(bytes, options, { replaces });
  return share(kv, id, reading, { ownerHash: list.label.ownerHash, corrections: correctionsAfter(list, reading) });
}

async function described(id: string, list: WordList): Promise<ListReply["list"]> {
  return { ...list.summary(id), revision: await revisionOf(list) };
}

export const lists = new Hono<AppEnv>();

lists
  .get("/", async (c) => reply<ListsReply>({ lists: await loadCatalogue(c.env.WORDS) }))
  .post(async (c) => {
    requireSharing(c);
    await requireMaker(c);
    const ownerKey = newKey();
    const id = sharedIdFrom(crypto.getRandomValues(new Uint8Array(SHARED_ID_BYTES)));
    const shared = await share(c.env.WORDS, id, await wordFileBody(c), { ownerHash: await hashKey(ownerKey) });
    return reply<CreatedReply>({ list: shared.list, ownerKey, report: shared.report }, 201);
  });

lists.post("/preview", async (c) => reply<PreviewReply>(previewOf(await wordFileBody(c))));

// Or "preview" would be taken for a list's id.
lists.on(["GET", "PUT", "DELETE"], "/:id", (c, next) => (c.req.param("id") === "preview" ? c.notFound() : next()));

lists
  .get("/:id", async (c) => {
    const id = c.req.param("id");
    return reply<ListReply>({ list: await described(id, (await loadList(c.env.WORDS, id)).list) });
  })
  .put(async (c) => {
    requireSharing(c);
    await requireWriteAllowance(c);
    const id = c.req.param("id");
    await requireOwner(c, (await loadFreshList(c.env.WORDS, id)).list);
    const options = validate(ReplaceOptionsSchema, c.req.query());
    const bytes = await fileBody(c);
    const save = (): Promise<ReplacedReply> => replace(c.env.WORDS, id, bytes, options);
    return reply(await (options.revision === undefined ? save() : savingAlone(id, save)));
  })
  .delete(async (c) => {
    await requireWriteAllowance(c);
    const id = c.req.param("id");
    await requireOwner(c, (await loadFreshList(c.env.WORDS, id)).list);
    await deleteList(c.env.WORDS, id);
    return noContent();
  });

lists.get("/:id/words", async (c) => {
  const id = c.req.param("id");
  const { list } = await (isSharedId(id) ? loadFreshList : loadList)(c.env.WORDS, id);
  if (list.label.origin !== "shipped") await requireOwner(c, list);
  return reply<WordFile>(list.toWordFile(), 200, {
    ETag: `"${await revisionOf(list)}"`,
    "Access-Control-Expose-Headers": "ETag",
  });
});
